import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { decodeText, detectEncoding } from '@omk-skills/text';
import {
  createError,
  createWarning,
  type Diagnostic,
  FILE_START,
  findPosition,
  type Position,
} from '../diagnostic.ts';

const MAX_BYTES = 2 * 1024 * 1024;
/** Past both of these, the bytes are not strays: the file is in another encoding, and its words are lost. */
const MAX_STRAYS = { count: 10, share: 0.05 };
const MAX_REPORTED = 20;

/** A file's text with plain line endings, however it was saved; or a diagnostic, if it cannot be known. */
export function readText(file: string, diagnostics: Diagnostic[]): string | undefined {
  return decodeSource({ file, size: statSync(file).size, read: () => readFileSync(file) }, diagnostics);
}

export function decodeSource(
  { file, size, read }: { file: string; size: number; read(): Uint8Array },
  diagnostics: Diagnostic[],
): string | undefined {
  if (size > MAX_BYTES) {
    const hint = 'Move detail into files beside it.';
    diagnostics.push(createError(file, FILE_START, 'file-too-large', 'The file is larger than 2 MB.', hint));
    return undefined;
  }
  const bytes = read();
  const text = decodeText(bytes);
  const refuse = (char: string, message: string): undefined => {
    diagnostics.push(
      createError(file, findPosition(text, text.indexOf(char)), 'not-text', message, 'Save it as UTF-8.'),
    );
  };
  if (text.includes('\0'))
    return refuse('\0', 'The file holds a NUL character, so it is not text in UTF-8 or UTF-16.');
  if (!hasInvalidBytes(bytes)) return text;

  if (text.split('\ufffd').length - 1 > Math.max(MAX_STRAYS.count, text.length * MAX_STRAYS.share))
    return refuse(
      '\ufffd',
      'The file is in an encoding such as Windows-1252 or GBK, which cannot be told for sure.',
    );
  const message = 'A byte here is not UTF-8, and is read as U+FFFD. It may be Windows-1252.';
  for (const position of invalidLines(bytes, text).slice(0, MAX_REPORTED))
    diagnostics.push(createWarning(file, position, 'invalid-byte', { message }));
  return text;
}

export function hasInvalidBytes(bytes: Uint8Array): boolean {
  return detectEncoding(bytes) === 'utf-8' && !isUtf8(bytes);
}

function invalidLines(bytes: Uint8Array, text: string): Position[] {
  const saved = Buffer.from(bytes)
    .toString('latin1')
    .split(/\r\n?|\n/);
  return text
    .split('\n')
    .flatMap((line, index) =>
      isUtf8(Buffer.from(saved[index] ?? '', 'latin1'))
        ? []
        : [{ line: index + 1, column: line.indexOf('\ufffd') + 1 }],
    );
}
