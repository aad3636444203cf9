import { relative } from 'node:path';
import type { Diagnostic } from '@omk-skills/compiler';

export function reportText(diagnostics: Diagnostic[], cwd: string): string {
  return diagnostics
    .map(
      ({ file, line, column, severity, message, rule, hint }) =>
        `${relative(cwd, file)}:${line}:${column} ${severity} ${message} (${rule})\n${hint ? `  ${hint}\n` : ''}`,
    )
    .join('');
}
