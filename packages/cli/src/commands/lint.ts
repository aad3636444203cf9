import { reportText } from '@omk-skills/lint';
import { lintSources } from '../sources.ts';

export function lint(paths: string[]): void {
  const { diagnostics } = lintSources(paths);
  process.stdout.write(reportText(diagnostics, process.cwd()));
  if (diagnostics.some(({ severity }) => severity === 'error')) process.exitCode = 1;
}
