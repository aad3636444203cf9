import { type Document, isMap, isNode, isScalar, isSeq, parseDocument } from 'yaml';
import { type Diagnostic, errorAt, FILE_START, positionAt } from '../diagnostic.ts';
import type { SourceDocument } from '../source.ts';

const FENCED = /^(\s*---[ \t]*\n)((?:.*\n)*?)---[ \t]*(?:\n|$)/;

interface Head extends Pick<SourceDocument<unknown>, 'bodyOffset' | 'locate'> {
  value: object;
}

export function readFrontmatter(file: string, text: string, diagnostics: Diagnostic[]): Head | undefined {
  const [whole, opening = '', yaml = ''] = FENCED.exec(text) ?? [];
  if (whole === undefined) {
    const hint = 'Start the file with `name` and `description` between two lines of `---`.';
    diagnostics.push(errorAt(file, FILE_START, 'frontmatter-missing', 'The file has no frontmatter.', hint));
    return undefined;
  }
  const fail = (offset: number, message: string): undefined => {
    diagnostics.push(errorAt(file, positionAt(text, opening.length + offset), 'yaml-syntax', message));
  };

  const parsed = parseDocument(yaml, { prettyErrors: false });
  for (const error of parsed.errors)
    fail(error.pos[0], `The frontmatter is not valid YAML: ${error.message}.`);
  if (parsed.errors.length > 0) return undefined;
  if (parsed.contents && !isMap(parsed.contents))
    return fail(0, 'The frontmatter must be a set of `key: value` lines.');
  try {
    return {
      // Through JSON, which refuses an alias that holds itself.
      value: JSON.parse(JSON.stringify(parsed.toJS() ?? {})),
      bodyOffset: whole.length,
      locate: (path, part = 'value') => positionAt(text, opening.length + offsetOf(parsed, path, part)),
    };
  } catch (error) {
    return fail(
      0,
      `The frontmatter's aliases cannot be expanded: ${(error as Error).message.split('\n')[0]}.`,
    );
  }
}

function offsetOf(document: Document, path: (string | number)[], part: 'key' | 'value'): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const [depth, step] of path.entries()) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step))
      : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const shown = pair && (depth < path.length - 1 || part === 'key' || !isNode(node)) ? pair.key : node;
    if (!isNode(shown)) break;
    offset = shown.range?.[0] ?? offset;
  }
  return offset;
}
