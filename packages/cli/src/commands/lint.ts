import { suggest } from '@omk-skills/compiler/diagnostics';
import { isScenario } from '@omk-skills/compiler/survey';
import type { LintResult } from '@omk-skills/lint';
import { countBySeverity, explain, REPORTERS, RULES } from '@omk-skills/lint/reports';
import { version } from '../../package.json';
import { lintAndFix } from '../lint-and-fix.ts';
import { counted, describeLeftOut } from '../sources.ts';
import { UserError } from '../user-error.ts';

interface Options {
  format: keyof typeof REPORTERS;
  harness?: string;
  fix?: boolean;
  maxWarnings?: number;
  explain?: string;
}

export function lintCommand(given: string[], options: Options): void {
  if (options.explain !== undefined) process.stdout.write(explainRule(options.explain));
  else lintPaths(given, options);
}

function explainRule(id: string): string {
  const rule = RULES.get(id);
  if (rule) return explain(rule);
  const ids = [...RULES.keys()];
  throw new UserError(
    `There is no rule "${id}". ${suggest(id, ids) ?? `The rules are ${ids.sort().join(', ')}.`}`,
    2,
  );
}

function lintPaths(paths: string[], { format, harness, fix, maxWarnings = Infinity }: Options): void {
  for (const path of paths.filter(isScenario))
    console.error(`${path} is a scenario, which lint does not read. \`omk-skills test\` checks it.`);
  const cwd = process.cwd();
  const result = lintAndFix(paths, { cwd, fix, harness });
  process.stderr.write(describeLeftOut(result.leftOut));

  process.stdout.write(REPORTERS[format](result.diagnostics, { cwd, version }));
  const { errors, warnings } = countBySeverity(result.diagnostics);
  if (format === 'text') console.error(summarise(result, result.fixed));
  if (warnings > maxWarnings)
    console.error(`That is more warnings than the ${maxWarnings} that --max-warnings allows.`);
  if (errors > 0 || warnings > maxWarnings) process.exitCode = 1;
}

function summarise({ diagnostics }: LintResult, fixed: number): string {
  const { errors, warnings } = countBySeverity(diagnostics);
  const fixable = diagnostics.filter(({ fix }) => fix).length;
  return [
    fixed > 0 && `Fixed ${counted(fixed, 'problem')}.`,
    diagnostics.length === 0
      ? 'No problems.'
      : `${counted(errors, 'error')}, ${counted(warnings, 'warning')}.`,
    fixable > 0 && `--fix fixes ${fixable} of them.`,
    diagnostics.length > 0 && '--explain RULE describes a rule.',
  ]
    .filter(Boolean)
    .join(' ');
}
