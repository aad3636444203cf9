import type { Diagnostic } from '@omk-skills/compiler/diagnostics';

export interface ReportContext {
  cwd: string;
  version: string;
}

export type Reporter = (diagnostics: Diagnostic[], context: ReportContext) => string;

export function withHint({ message, hint }: Diagnostic): string {
  return hint ? `${message} ${hint}` : message;
}

export function countBySeverity(diagnostics: Diagnostic[]): { errors: number; warnings: number } {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  return { errors, warnings: diagnostics.length - errors };
}
