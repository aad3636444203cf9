import type { Diagnostic } from '@omk-skills/compiler/diagnostics';
import type * as Public from './public.d.ts';

export function asPublic({
  file,
  line,
  column,
  rule,
  severity,
  message,
  hint,
  fix,
}: Diagnostic): Public.Diagnostic {
  return { file, line, column, rule, severity, message, hint, fixable: fix !== undefined };
}

export function toList(paths: string | readonly string[]): string[] {
  const list: unknown[] = [paths].flat();
  if (list.every((path) => typeof path === 'string')) return list;
  throw new TypeError('The first argument must be a path or a list of paths. Options come second.');
}
