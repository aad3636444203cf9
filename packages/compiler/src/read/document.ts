import { readFileSync, statSync } from 'node:fs';
import { decodeText } from '@omk-skills/schema';
import type { ValidateFunction } from 'ajv';
import type { Root } from 'mdast';
import remarkFrontmatter from 'remark-frontmatter';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { type Diagnostic, errorAt, FILE_START } from '../diagnostic.ts';
import type { SourceDocument } from '../source.ts';
import { readFrontmatter } from './frontmatter.ts';
import { explainSchemaErrors } from './schema-errors.ts';

const MAX_BYTES = 2 * 1024 * 1024;
const markdown = unified().use(remarkParse).use(remarkFrontmatter);

export function readText(file: string, diagnostics: Diagnostic[]): string | undefined {
  if (statSync(file).size > MAX_BYTES) {
    diagnostics.push(
      errorAt(
        file,
        FILE_START,
        'file-too-large',
        'The file is larger than 2 MB.',
        'Move detail into files beside it.',
      ),
    );
    return undefined;
  }
  const text = decodeText(readFileSync(file));
  if (!text.includes('\0')) return text;
  diagnostics.push(
    errorAt(
      file,
      FILE_START,
      'not-text',
      'The file holds a NUL character, so it is not text.',
      'Save it as UTF-8.',
    ),
  );
  return undefined;
}

/** `valid` is false when the frontmatter breaks its schema; the body can still be checked. */
export function readDocument<Frontmatter>(
  file: string,
  validate: ValidateFunction<Frontmatter>,
  diagnostics: Diagnostic[],
): { document: SourceDocument<Frontmatter>; valid: boolean } | undefined {
  const text = readText(file, diagnostics);
  if (text === undefined) return undefined;
  const head = readFrontmatter(file, text, diagnostics);
  if (!head) return undefined;

  const valid = validate(head.value);
  for (const { path, part, message } of explainSchemaErrors(validate.errors ?? [])) {
    diagnostics.push(errorAt(file, head.locate(path, part), 'schema', message));
  }
  let tree: Root | undefined;
  const document: SourceDocument<Frontmatter> = {
    file,
    text,
    frontmatter: head.value as Frontmatter,
    bodyOffset: head.bodyOffset,
    locate: head.locate,
    tree: () => (tree ??= markdown.parse(text)),
  };
  return { document, valid };
}
