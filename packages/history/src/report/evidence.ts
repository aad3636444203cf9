import { statInside } from '@omk-skills/project/raw-paths';
import { isOnlyTicked, type RunReader } from '@omk-skills/runs';
import type { CheckResult, Run } from '@omk-skills/schema';
import { checkState, createJudge, createMatcher, type Judge, own, usesChecks } from '@omk-skills/workflow';
import type { WorkFolder } from '../work/folder.ts';
import type { Report, ReportedCheck, Review, Waiver } from './types.ts';

/** Judges a run by the files as they were at a snapshot. */
export function createJudgeAtEnd(
  stored: RunReader,
  { dir, reader }: WorkFolder,
  run: Run,
  end: string,
): Judge {
  const changedSince = (snapshot: string, paths?: string[]): string[] | undefined =>
    reader
      .compare(snapshot, end)
      ?.filter(({ after, rawPath }) => after || !statInside(dir, rawPath))
      .filter((change) => !isOnlyTicked(reader, run, change))
      .map(({ path }) => path)
      .filter(paths ? createMatcher(paths) : Boolean);
  const atEnd = { snapshot: () => end, changedSince, ignoredChangedAfter: () => [] };
  return createJudge(run, { ...stored.judge(run).facts, ...atEnd });
}

/** Each check with its latest result. Without a judge, it cannot be told whether that is stale. */
export function listChecks(runs: Run[], judge: (run: Run) => Judge | undefined): ReportedCheck[] {
  const checks = new Map<string, ReportedCheck>();
  for (const run of runs.filter(usesChecks))
    for (const { name, run: command } of run.checks) {
      const { evidence } = run;
      const result = evidence.checks.find((one) => one.name === name);
      const earlier = checks.get(`${name}\0${command}`);
      if ((earlier?.at ?? '') > (result?.at ?? '')) continue;
      const judged = result?.exit_code === 0 ? judge(run) : undefined;
      const state = judged && checkState(judged, name);
      checks.set(`${name}\0${command}`, {
        name,
        run: command,
        result: state?.state === 'stale' && state.files.length > 0 ? 'stale' : describeResult(result),
        cause: result?.cause,
        exit_code: result?.exit_code,
        at: result?.at,
        log: result?.log,
        passed_before: earlier?.passed_before ?? own(evidence.baseline, name),
        values: result?.values,
        baseline: earlier?.baseline ?? own(evidence.baseline_values, name),
        is_waived: evidence.waivers.some(({ check, lapsed_at }) => check === name && !lapsed_at),
        ...pickDetails(run, result),
      });
    }
  return [...checks.values()];
}

function pickDetails(
  { evidence }: Run,
  result: CheckResult | undefined,
): Pick<ReportedCheck, 'details' | 'set_aside'> {
  if (!result?.details) return {};
  const { doubts, ...details } = result.details;
  const isRead = details.passed + details.failed + details.skipped + details.findings > 0;
  const setAside = evidence.set_aside?.filter(({ check }) => check === result.name && result.exit_code !== 0);
  return {
    details: isRead ? details : undefined,
    set_aside: setAside?.length
      ? setAside.map(({ failures, role, at }) => ({ failures, role, at }))
      : undefined,
  };
}

function describeResult(result: CheckResult | undefined): ReportedCheck['result'] {
  if (!result) return 'not-run';
  if (result.exit_code === 0) return 'passed';
  return result.timed_out ? 'timed-out' : result.cause ? 'could-not-run' : 'failed';
}

export function listReviews(runs: Run[]): Review[] {
  return sortByTime(
    runs.flatMap(({ evidence }) =>
      evidence.reports.flatMap(({ role, verdict, at, findings, by }) =>
        verdict ? { role, verdict, at, findings, by } : [],
      ),
    ),
  );
}

export function listChoices(runs: Run[]): Report['choices'] {
  return sortByTime(
    runs.flatMap(({ history }) => history.flatMap(({ chose, at }) => (chose ? { option: chose, at } : []))),
  );
}

export function listWaivers(runs: Run[]): Waiver[] {
  return sortByTime(
    runs.flatMap(({ todos, evidence: { waivers, overruled = [], excused = [], dropped = [] } }): Waiver[] => [
      ...waivers.flatMap(({ check, words, at, lapsed_at }): Waiver[] =>
        lapsed_at ? [] : [{ kind: 'check', check, words, at }],
      ),
      ...overruled.map(({ role, words, at }): Waiver => ({ kind: 'rejection', role, words, at })),
      ...dropped.map(
        ({ id, words, at }): Waiver => ({
          kind: 'criterion',
          text: todos.find((todo) => todo.id === id)?.text ?? id,
          words,
          at,
        }),
      ),
      ...excused.flatMap(({ paths, tree, at }): Waiver[] => (tree ? [] : [{ kind: 'files', paths, at }])),
    ]),
  );
}

export function listRemarks(runs: Run[]): Report['remarks'] {
  return sortByTime(runs.flatMap(({ remarks = [] }) => remarks));
}

/** Once each, since a caller and the run that it calls share some of their evidence. */
function sortByTime<Item extends { at: string }>(items: Item[]): Item[] {
  const unique = new Map(items.map((item) => [JSON.stringify(item), item]));
  return [...unique.values()].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
