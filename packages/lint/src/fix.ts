import { readFileSync, writeFileSync } from 'node:fs';
import { applyEdits, type Diagnostic, type Edit } from '@omk-skills/compiler/diagnostics';
import { hasInvalidBytes } from '@omk-skills/compiler/files';
import { detectEncoding } from '@omk-skills/text';

/** Writes the fixes that do not overlap, and returns how many those were. The rest wait for another pass. */
export function applyFixes(diagnostics: Diagnostic[]): number {
  const byFile = new Map<string, Edit[]>();
  let applied = 0;
  for (const { file, fix } of diagnostics) {
    const chosen = byFile.get(file) ?? [];
    if (!fix || fix.some((edit) => chosen.some(({ start, end }) => edit.start <= end && start <= edit.end)))
      continue;
    chosen.push(...fix);
    byFile.set(file, chosen);
    applied++;
  }
  for (const [file, edits] of byFile)
    writeFileSync(
      file,
      editBytes(
        readFileSync(file),
        edits.sort((a, b) => a.start - b.start),
      ),
    );
  return applied;
}

/** Writing a file back would replace its invalid bytes, from which the author can still tell what was meant. */
export function withoutLossyFixes(diagnostics: Diagnostic[]): Diagnostic[] {
  const fixable = new Set(diagnostics.filter(({ fix }) => fix).map(({ file }) => file));
  const lossy = new Set([...fixable].filter((file) => hasInvalidBytes(readFileSync(file))));
  return diagnostics.map((one) => (lossy.has(one.file) ? { ...one, fix: undefined } : one));
}

/** Edits count in decoded text. The file keeps its encoding, its byte order mark and each of its line endings. */
function editBytes(bytes: Buffer, edits: Edit[]): Buffer {
  const encoding = detectEncoding(bytes);
  const charset = encoding === 'utf-8' ? 'utf8' : 'utf16le';
  const ordered = (buffer: Buffer): Buffer => (encoding === 'utf-16be' ? buffer.swap16() : buffer);
  const saved = ordered(bytes).toString(charset);
  const lineEnding = /\r\n?|\n/.exec(saved)?.[0] ?? '\n';

  let [decodedOffset, savedOffset] = [0, saved.search(/[^\ufeff]/)];
  const advanceTo = (offset: number): number => {
    for (; decodedOffset < offset; decodedOffset++)
      savedOffset += saved.startsWith('\r\n', savedOffset) ? 2 : 1;
    return savedOffset;
  };
  const asSaved = edits.map(({ start, end, text }) => ({
    start: advanceTo(start),
    end: advanceTo(end),
    text: text.replaceAll('\n', lineEnding),
  }));
  return ordered(Buffer.from(applyEdits(saved, asSaved), charset));
}
