import { looseSpelling } from '@omk-skills/text';
import { createError, type Diagnostic, findPosition } from '../diagnostic.ts';
import { readYaml, type Yaml } from './yaml/read-yaml.ts';
import { keepWrittenNumbers } from './yaml/written-numbers.ts';

const OPENING = /^\s*---[^\S\n]*\n/;
const CLOSING = /(?<=\n)---[^\S\n]*(?:\n|$)/;
const TEXT_KEYS = new Set(
  [
    'description',
    'argument-hint',
    'when-to-use',
    'license',
    'compatibility',
    'handoff',
    'next-skill-args',
  ].map(looseSpelling),
);

export interface Frontmatter extends Yaml {
  bodyOffset: number;
}

/** The YAML between a markdown file's two `---` lines, read as its author meant it and checked against no schema. */
export function readFrontmatter(
  file: string,
  text: string,
  diagnostics: Diagnostic[],
): Frontmatter | undefined {
  const opening = OPENING.exec(text)?.[0];
  const closing = opening && CLOSING.exec(text.slice(opening.length - 1));
  if (!opening || !closing) {
    const [offset, message, hint] = whyMissing(text, opening !== undefined);
    diagnostics.push(createError(file, findPosition(text, offset), 'frontmatter-missing', message, hint));
    return undefined;
  }
  const within = { start: opening.length, end: opening.length - 1 + closing.index };
  const isText = (key: string, nested: boolean): boolean => !nested && TEXT_KEYS.has(looseSpelling(key));
  const yaml = readYaml(file, text, diagnostics, { within, isText });
  if (yaml?.value.metadata) yaml.value.metadata = keepWrittenNumbers(yaml, ['metadata'], yaml.value.metadata);
  return yaml && { ...yaml, bodyOffset: within.end + closing[0].length };
}

function whyMissing(text: string, isOpened: boolean): [offset: number, message: string, hint: string] {
  const start = text.length - text.trimStart().length;
  const head = text.slice(start, start + 2000);
  const usual = 'Start the file with `name` and `description` between two lines of `---`.';
  if (!head) return [0, 'The file is empty.', usual];
  if (isOpened)
    return [start, 'The frontmatter is never closed.', 'End it with a line that holds only `---`.'];
  if (/^---[ \t]*(?:\\n)?[\w-]+:/.test(head))
    return [
      start,
      'The frontmatter is all on one line: the file has lost its line breaks, and its lists and indentation with them.',
      'Copy it again from its source, or put each `---`, each key and each list item on a line of its own.',
    ];
  if (/^(?:[-–—+]{1,9})\s*\n[\w-]+ ?[:=]/.test(head))
    return [
      start,
      'The frontmatter does not start with exactly three hyphens.',
      'Write it as YAML between two lines of `---`.',
    ];
  const later = /^---[ \t]*\n(?:name|description):/m.exec(head);
  if (later)
    return [start, 'Text stands before the frontmatter.', 'Move it below the closing `---`, or remove it.'];
  return [0, 'The file has no frontmatter.', usual];
}
