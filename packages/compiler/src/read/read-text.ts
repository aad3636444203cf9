import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { decodeText, encodingOf } from '@omk-skills/schema';
import { type Diagnostic, errorAt, FILE_START, positionAt } from '../diagnostic.ts';

const MAX_BYTES = 2 * 1024 * 1024;

/** A file's text with plain line endings, however it was saved; or a diagnostic, if it cannot be known. */
export function readText(file: string, diagnostics: Diagnostic[]): string | undefined {
  if (statSync(file).size > MAX_BYTES) {
    const hint = 'Move detail into files beside it.';
    diagnostics.push(errorAt(file, FILE_START, 'file-too-large', 'The file is larger than 2 MB.', hint));
    return undefined;
  }
  const bytes = readFileSync(file);
  const text = decodeText(bytes);
  const refuse = (char: string, message: string): undefined => {
    diagnostics.push(
      errorAt(file, positionAt(text, text.indexOf(char)), 'not-text', message, 'Save it as UTF-8.'),
    );
  };
  if (text.includes('\0'))
    return refuse('\0', 'The file holds a NUL character, so it is not text in UTF-8 or UTF-16.');
  if (encodingOf(bytes) === 'utf-8' && !isUtf8(bytes))
    return refuse(
      '\ufffd',
      'The file is in an encoding such as Windows-1252 or GBK, which cannot be told for sure.',
    );
  return text;
}
