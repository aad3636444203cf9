import { type Diagnostic, FILE_START } from '@omk-skills/compiler/diagnostics';
import { readFrontmatter, readText } from '@omk-skills/compiler/files';

export interface SourceFile {
  file: string;
  /** How many lines the importer put at the end. */
  addedLines: number;
}

/** Moves a finding from a translated file to its source. The importer keeps the lines of a body, but not of its keys. */
export function traceToSource(finding: Diagnostic, origin: SourceFile | undefined): Diagnostic | undefined {
  if (!origin) return finding;
  const { file: source, addedLines } = origin;
  const [translated = '', original = ''] = [finding.file, source].map((file) => readText(file, []));
  const [lines, originalLines] = [translated.split('\n'), original.split('\n')];
  const text = lines[finding.line - 1] ?? '';
  const head = translated.slice(0, readFrontmatter(finding.file, translated, [])?.bodyOffset ?? 0);
  const traced = { ...finding, file: source, fix: undefined };

  if (finding.line < head.split('\n').length) {
    const key = text.slice(0, text.indexOf(':') + 1);
    const index = key ? originalLines.findIndex((line) => line.startsWith(key)) : -1;
    return index < 0 ? { ...traced, ...FILE_START } : { ...traced, line: index + 1 };
  }
  const linesAfter = lines.length - addedLines - finding.line;
  if (linesAfter < 0) return undefined;
  const line = Math.max(1, originalLines.length - linesAfter);
  const originalText = originalLines[line - 1] ?? '';
  if (originalText === text) return { ...traced, line };
  const [word = ''] = text.slice(finding.column - 1).split(' ');
  return { ...traced, line, column: Math.max(0, originalText.indexOf(word)) + 1 };
}
