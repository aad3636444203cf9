import {
  formatDuration,
  type Language,
  pauseReason,
  type ReportPhrases,
  reportPhrases,
} from '@omk-skills/messages';
import { own } from '@omk-skills/workflow';
import { code, fenced, inline, quote } from './escape.ts';
import { formatTasks } from './tasks.ts';
import { formatDiagram, formatOffset, formatSnapshotTable } from './timeline.ts';
import type { Report, ReportedCheck, Waiver } from './types.ts';

// A pull request's description holds 65,536 characters. The JSON has what is cut here.
const MOST = { items: 50, named: 10, reviews: 8, task: 4000, findings: 2000, line: 300 };

export function reportMarkdown(report: Report, language: Language = 'en'): string {
  const say = reportPhrases(language);
  const status = report.waits_for_user ? say.waitsForUser : say.statuses[report.status];
  const sections: Record<keyof ReportPhrases['headings'], string[]> = {
    tasks: formatTasks(say, report),
    criteria: ticked(say, report.criteria),
    todos: ticked(say, report.todos),
    files: files(say, report),
    artifacts: list(say, report.artifacts.map(code)),
    checks: report.checks.length > 0 ? checks(say, report) : report.files?.length ? [say.noChecks] : [],
    flags: flags(say, report),
    reviews: reviews(say, report),
    decisions: decisions(say, report),
    timeline: [formatDiagram(say, report), ...formatSnapshotTable(say, report)],
  };
  const blocks = [
    `## ${inline(report.skill)}${say.colon}${status}`,
    quote(cut(report.task, MOST.task)),
    ...summary(say, report, status, pauseReason(report, language)),
    ...Object.entries(sections).flatMap(([name, parts]) =>
      parts.length > 0 ? [`### ${own(say.headings, name)}`, ...parts] : [],
    ),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function cut(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

function line(text: string): string {
  return inline(cut(text, MOST.line));
}

function list(say: ReportPhrases, items: string[]): string[] {
  const more = items.length > MOST.items ? [say.more(items.length - MOST.items)] : [];
  const lines = [...items.slice(0, MOST.items), ...more].map((item) => `- ${item}`);
  return lines.length > 0 ? [lines.join('\n')] : [];
}

function named(say: ReportPhrases, paths: string[]): string {
  const more = paths.length > MOST.named ? [say.more(paths.length - MOST.named)] : [];
  return [...paths.slice(0, MOST.named).map(code), ...more].join(say.comma);
}

function described(say: ReportPhrases, subject: string, ...remarks: (string | false | undefined)[]): string {
  return subject + say.colon + remarks.filter(Boolean).join(say.comma);
}

function summary(say: ReportPhrases, report: Report, status: string, reason: string | undefined): string[] {
  const { worktree } = report;
  const undone = new Set(report.undone);
  const since = (report.changed_since ?? []).filter((path) => !undone.has(path));
  const runs = report.runs.filter(({ run_id }) => !report.tasks.some((task) => task.run_id === run_id));
  const started = `${inline(report.started_at.slice(0, 16).replace('T', ' '))} UTC`;
  return list(say, [
    say.outcome(status, code(report.phase)),
    ...(reason ? [say.pausedBecause(line(reason))] : []),
    say.time(formatDuration(say, report.seconds), started),
    say.runs(runs.map(({ run_id }) => code(run_id)).join(' → ')),
    ...(worktree
      ? [say.worktree(code(worktree.path) + (worktree.is_gone ? say.comma + say.goneWorktree : ''))]
      : []),
    ...(undone.size > 0 ? [say.undone(named(say, [...undone]))] : []),
    ...(since.length > 0 ? [say.changedSince(since.length, named(say, since))] : []),
  ]);
}

function ticked(say: ReportPhrases, items: Report['todos']): string[] {
  const lines = items.map(({ text, done }) => `[${done ? 'x' : ' '}] ${line(text)}`);
  return items.length > 0 ? [...list(say, lines), say.tickedByModel] : [];
}

function files(say: ReportPhrases, report: Report): string[] {
  const { files, has_diff, is_partial, worktree } = report;
  const { unknown_files: unknown = [], changed_by_others: others = [], heads_moved: heads = [] } = report;
  if (!files) return [say.noSnapshots];
  const lines = files
    .toSorted((a, b) => Number(a.is_output) - Number(b.is_output))
    .map(({ path, change, is_output }) =>
      described(say, code(path), say.changes[change], is_output && say.output),
    );
  for (const { path, other_run } of unknown)
    lines.push(described(say, code(path), say.unknownOwner, other_run && say.alsoAtWork(code(other_run))));
  const short = (commit = '-'): string => code(commit.slice(0, 12));
  return [
    ...(lines.length > 0 ? list(say, lines) : [say.noFiles]),
    ...heads.map(({ path, from, to }) => say.headMoved(code(path), short(from), short(to))),
    ...(others.length > 0 ? [say.byOthers(others.length, named(say, others))] : []),
    ...(has_diff ? [] : [say.noDiff]),
    ...(is_partial ? [say.partial] : []),
    ...(worktree?.is_older ? [say.olderWorktree] : []),
  ];
}

function checks(say: ReportPhrases, report: Report): string[] {
  const describe = ({
    name,
    run,
    result,
    cause,
    exit_code,
    passed_before,
    is_waived,
    values = {},
    baseline,
    details,
  }: ReportedCheck): string =>
    described(
      say,
      (name === run ? '' : `${line(name)} `) + code(cut(run, MOST.line)),
      say.results[result],
      cause?.startsWith('sandbox') && say.bySandbox,
      result === 'failed' && typeof exit_code === 'number' && say.exitCode(exit_code),
      passed_before === false && say.failedBefore,
      passed_before && result !== 'passed' && say.passedBefore,
      is_waived && say.waived,
      details && say.counts(details),
      ...Object.entries(values)
        .slice(0, MOST.named)
        .map(([key, value]) => {
          const before = own(baseline, key);
          return say.measured(
            line(key),
            line(String(value)),
            before === undefined ? undefined : line(String(before)),
          );
        }),
    );
  return list(
    say,
    report.checks.flatMap((check) => [describe(check), ...listTests(say, check)]),
  );
}

function listTests(say: ReportPhrases, { name, details, set_aside = [] }: ReportedCheck): string[] {
  const pick = (age: string): string[] =>
    details?.failures.filter((one) => one.age === age).map(({ id }) => id) ?? [];
  const lists: [string, string[]][] = [
    [say.tests.new, pick('new')],
    [say.tests.unknown, pick('unknown')],
    [say.tests.others, pick('others')],
    [say.tests.old, pick('old')],
    [say.tests.flaky, details?.flaky ?? []],
    [say.tests.neverFailed(details?.never_failed_count ?? 0), details?.never_failed ?? []],
    ...set_aside.map(({ role, failures = [name] }): [string, string[]] => [
      say.tests.setAside(role && line(role)),
      failures,
    ]),
  ];
  return lists.filter(([, ids]) => ids.length > 0).map(([label, ids]) => label + say.colon + named(say, ids));
}

function flags(say: ReportPhrases, report: Report): string[] {
  const lines = report.flags.map(({ path, line: number, kind, text, cleared }) =>
    described(
      say,
      code(number ? `${path}:${number}` : path),
      own(say.flagKinds, kind) ?? line(kind),
      text && code(cut(text, MOST.line)),
      cleared ? say.clearedBy(cleared.role && line(cleared.role)) : say.notCleared,
    ),
  );
  return list(say, lines);
}

function reviews(say: ReportPhrases, report: Report): string[] {
  const earlier = report.reviews.length - MOST.reviews;
  return [
    ...(earlier > 0 ? [say.earlierReviews(earlier)] : []),
    ...report.reviews.slice(-MOST.reviews).flatMap(({ role, by, verdict, at, findings = '' }) => {
      const said = findings.replace(/^\W*VERDICT\W+(?:APPROVE|REJECT)\W*$/im, '').trim();
      return [
        described(
          say,
          line(by ? `${role} (${by})` : role),
          say.verdicts[verdict],
          formatOffset(say, report, at),
        ),
        ...(said ? [fenced(cut(said, MOST.findings))] : []),
      ];
    }),
  ];
}

function decisions(say: ReportPhrases, report: Report): string[] {
  const what = (waiver: Waiver): string => {
    if (waiver.kind === 'check') return say.waivedCheck(code(waiver.check));
    if (waiver.kind === 'criterion') return say.droppedCriterion(line(waiver.text));
    return waiver.kind === 'files'
      ? say.waivedFiles(named(say, waiver.paths))
      : say.overruled(line(waiver.role));
  };
  const when = (at: string): string => say.comma + formatOffset(say, report, at);
  return list(say, [
    ...report.remarks.map(({ text, at }) => `${say.remarked}${when(at)}${say.colon}“${line(text)}”`),
    ...report.waivers.map(
      (waiver) =>
        what(waiver) + when(waiver.at) + (waiver.words ? `${say.colon}“${line(waiver.words)}”` : ''),
    ),
    ...report.choices.map(({ option, at }) => say.chose(code(option)) + when(at)),
  ]);
}
