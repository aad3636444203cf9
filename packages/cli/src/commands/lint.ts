import { existsSync } from 'node:fs';
import { isScenario, suggest } from '@omk-skills/compiler';
import {
  applyFixes,
  countBySeverity,
  explain,
  type LintResult,
  lint,
  REPORTERS,
  RULES,
} from '@omk-skills/lint';
import { version } from '../../package.json';
import { counted, LINT_OPTIONS, nothingFound, orDefault } from '../sources.ts';
import { UserError } from '../user-error.ts';

interface Options {
  format: keyof typeof REPORTERS;
  fix?: boolean;
  maxWarnings?: number;
  explain?: string;
}

/** One fix can uncover another, but never without end. */
const MAX_FIX_PASSES = 10;

export function lintCommand(given: string[], options: Options): void {
  if (options.explain !== undefined) process.stdout.write(explanationOf(options.explain));
  else lintPaths(orDefault(given), options);
}

function explanationOf(id: string): string {
  const rule = RULES.get(id);
  if (rule) return explain(rule);
  const ids = [...RULES.keys()];
  throw new UserError(
    `There is no rule "${id}". ${suggest(id, ids) ?? `The rules are ${ids.sort().join(', ')}.`}`,
    2,
  );
}

function lintPaths(paths: string[], { format, fix, maxWarnings = Infinity }: Options): void {
  const missing = paths.find((path) => !existsSync(path));
  if (missing !== undefined)
    throw new UserError(`There is no file or folder "${missing}". Name the one that holds your skills.`, 2);
  for (const path of paths.filter(isScenario))
    console.error(`${path} is a scenario, which lint does not read. \`omk-skills test\` checks it.`);
  const cwd = process.cwd();
  const run = (): LintResult => lint(paths, { ...LINT_OPTIONS, cwd });

  let result = run();
  if (result.packs.length + result.diagnostics.length === 0 && !paths.some((path) => path.endsWith('.json')))
    throw nothingFound(paths);
  let fixed = 0;
  for (let pass = 0; fix && pass < MAX_FIX_PASSES && result.diagnostics.some((one) => one.fix); pass++) {
    fixed += applyFixes(result.diagnostics);
    result = run();
  }

  process.stdout.write(REPORTERS[format](result.diagnostics, { cwd, version }));
  const { errors, warnings } = countBySeverity(result.diagnostics);
  if (format === 'text') console.error(summarise(result, fixed));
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
    fixable > 0 && `--fix mends ${fixable} of them.`,
    diagnostics.length > 0 && '--explain RULE describes a rule.',
  ]
    .filter(Boolean)
    .join(' ');
}
