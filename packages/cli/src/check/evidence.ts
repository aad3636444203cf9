// The result of `check` for a reader: at a terminal, or in a pull request.

import { quoteArgument } from '@omk-skills/checks';
import type { BranchDoubt, BranchReport, CheckReport } from '@omk-skills/checks/branch';
import { formatCodeBlock, formatCodeSpan } from '@omk-skills/history';
import { checkPhrases, reportPhrases, warnOfGaps } from '@omk-skills/messages';
import colors from 'picocolors';
import { language, shownPath } from '../history/speech.ts';
import { printable } from '../install/preview.ts';

export interface Style {
  heading(text: string): string;
  /** For all text that comes from the project. */
  code(text: string): string;
  block(text: string): string;
  alarm(text: string): string;
}

export const TEXT: Style = {
  heading: colors.bold,
  code: shownPath,
  block: (text) => printable(text).replace(/^/gm, '  | '),
  alarm: colors.red,
};

export const MARKDOWN: Style = {
  heading: (text) => `### ${text}\n`,
  code: formatCodeSpan,
  block: (text) => `\n${formatCodeBlock(text).replace(/^/gm, '  ')}\n`,
  alarm: (text) => `**${text}**`,
};

const MAX_LISTED = 20;
const say = checkPhrases(language);
const shared = reportPhrases(language);

export function formatEvidence(report: BranchReport, style: Style): string {
  const { base, checks, doubts, changed_expectations } = report;
  const { code } = style;
  const formatSection = (heading: string, lines: string[]): string =>
    lines.length > 0 ? [style.heading(heading), ...lines].join('\n') : '';
  const expectations = changed_expectations.map(
    ({ path, line, text }) => `${code(`${path}:${line}`)} ${code(text)}`,
  );
  const paragraphs = [
    say.comparedWith(code(base.ref), code(base.merge_base.slice(0, 12))),
    formatSection(
      shared.headings.checks,
      checks.flatMap((check) => formatCheck(check, style)),
    ),
    formatSection(
      say.doubts,
      doubts.map((doubt) => `- ${formatDoubt(doubt, style)}`),
    ),
    formatSection(say.changedExpectations, formatList(expectations, '')),
    ...listNotes(report, code),
    ...formatVerdict(report, style),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

export function describeCheck({ run, cwd, status }: CheckReport, { code, alarm }: Style): string {
  const command = code(run) + (cwd === '.' ? '' : ` (${code(cwd)})`);
  return (
    command + shared.colon + (isFailing({ status }) ? alarm(say.statuses[status]) : say.statuses[status])
  );
}

export function isFailing({ status }: Pick<CheckReport, 'status'>): boolean {
  return status !== 'passed' && status !== 'waived';
}

function formatCheck(check: CheckReport, style: Style): string[] {
  const { counts, failures, on_base, pass_on_base = [], excerpt } = check;
  const hasCounts = Object.values(counts).some((count) => count > 0);
  const failing = failures.map(
    ({ id, age, is_waived }) =>
      say.ages[age] + shared.colon + style.code(id) + (is_waived ? ` (${say.waived})` : ''),
  );
  // Each named failure says for itself how it was on the base.
  const isBaseTold = on_base === 'unknown' || (check.status !== 'passed' && failures.length === 0);
  const lines = [
    `- ${describeCheck(check, style)}${hasCounts ? ` (${shared.counts(counts)})` : ''}`,
    ...formatList(failing, '  '),
  ];
  if (on_base && isBaseTold) lines.push(`  - ${say.onBase[on_base]}`);
  if (pass_on_base.length > 0)
    lines.push(
      `  - ${say.passOnBase(pass_on_base.length)}`,
      ...formatList(pass_on_base.map(style.code), '    '),
    );
  if (excerpt && isFailing(check)) lines.push(style.block(excerpt));
  return lines;
}

function formatList(items: string[], indent: string): string[] {
  const more = items.length > MAX_LISTED ? [shared.more(items.length - MAX_LISTED)] : [];
  return [...items.slice(0, MAX_LISTED), ...more].map((item) => `${indent}- ${item}`);
}

export function describeDoubt({ kind, text }: BranchDoubt, code: Style['code']): string {
  return say.doubtKinds[kind] + (text ? shared.colon + code(text) : '');
}

function formatDoubt(doubt: BranchDoubt, { code }: Style): string {
  const { path, line, is_waived } = doubt;
  return `${code(line ? `${path}:${line}` : path)} ${describeDoubt(doubt, code)}${is_waived ? ` (${say.waived})` : ''}`;
}

/** What the reader should know, and that by itself fails nothing, except that there are no checks. */
export function listNotes(report: BranchReport, code: Style['code']): string[] {
  const { checks, runs_tests: runsTests, missing_tools: missingTools, unused_waivers } = report;
  const manifests = report.unchecked_manifests.map(code);
  const notes = [
    checks.length === 0 && say.noChecks,
    ...warnOfGaps({ checks, runsTests, manifests, missingTools }, language),
    report.base.is_head && say.isAtBase,
    report.has_other_config && say.otherConfig,
    unused_waivers.length > 0 && say.unusedWaivers(unused_waivers.map(code).join(shared.comma)),
  ];
  return notes.filter((note) => typeof note === 'string');
}

function formatVerdict({ ok, checks, doubts }: BranchReport, { code, alarm }: Style): string[] {
  if (ok) return [say.verdictPassed];
  const failing = checks.filter(isFailing);
  const open = doubts.filter(({ is_waived }) => !is_waived);
  const paths = [...new Set(open.map(({ path }) => path))].join(',');
  const option = `--waive ${/^[\w./:,-]+$/.test(paths) ? paths : quoteArgument(paths)}`;
  return [
    alarm(say.verdictFailed(failing.length, open.length)),
    ...(open.length > 0 ? [say.howToWaive(code(option))] : []),
    ...(failing.some(({ status, on_base }) => status === 'failed' && !on_base) ? [say.tryReplay] : []),
  ];
}
