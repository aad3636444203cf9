import { type Diagnostic, type PackSource, readPacks } from '@omk-skills/compiler';

export function lint(dirs: string[]): { packs: PackSource[]; diagnostics: Diagnostic[] } {
  const { packs, diagnostics } = readPacks(dirs);
  diagnostics.sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column);
  return { packs, diagnostics };
}
