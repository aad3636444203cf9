import { type Adapter, type Diagnostic, type PackSource, readPacks } from '@omk-skills/compiler';
import { createProject } from './model/project.ts';
import { RULES } from './rules/index.ts';

export interface LintOptions {
  adapters: Adapter[];
  /** Folders of packs that references may also name. Read only when needed, and never reported on. */
  libraries: string[];
  errorsOnly?: boolean;
}

export function lint(
  dirs: string[],
  options: LintOptions,
): { packs: PackSource[]; diagnostics: Diagnostic[] } {
  const { packs, diagnostics } = readPacks(dirs);
  const project = createProject(packs, [() => readPacks(options.libraries).packs], options.adapters);
  for (const { id, severity, hint, check } of RULES.values()) {
    if (options.errorsOnly && severity !== 'error') continue;
    for (const { at, ...advice } of check?.(project) ?? [])
      diagnostics.push({ ...at, rule: id, severity, ...advice, hint: advice.hint ?? hint });
  }
  diagnostics.sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column);
  return { packs, diagnostics };
}
