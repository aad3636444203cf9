import type { CheckResult, ListedTask, RoleReport, Run } from '@omk-skills/schema';
import { checksNamed, NO_CHECKS, withClearances } from '@omk-skills/workflow';
import { fileList, shownPath } from '../lists.ts';
import type { RunView } from '../views.ts';
import { dataBlock } from './data-block.ts';
import { describeFlag } from './doubts.ts';
import { describeValues } from './measures.ts';
import { describeDetails, formatCounts, listTests } from './results.ts';
import { describeTask, hasReason } from './tasks.ts';

const FINDINGS_CHARACTERS = 600;
const VERDICT_LINE = /^[#*> ]*VERDICT\b.{0,20}$/gim;

/** What the runtime itself saw, for the final report. */
export function evidenceReport({ run, uses }: RunView): string[] {
  const { evidence, history } = run;
  const verdicts = new Map(
    evidence.reports.filter(({ verdict }) => verdict).map((report) => [report.role, report]),
  );
  const lines = [
    ...(uses.checks ? whatChanged(run) : []),
    ...describeTasks(run),
    ...evidence.checks.flatMap((result) => [
      `- \`${result.run}\`: ${describeOutcome(result)}${formatCounts(result.details)}${result.exit_code === 0 ? '' : ` (${result.log})`}`,
      ...describeValues(run, result.name, result.values),
      ...describeDetails(result.details).map((line) => `  ${line}`),
    ]),
    ...(evidence.set_aside ?? []).map(({ check, failures, role, at }) => {
      const what = failures ? listTests(failures) : `what "${check}" failed in before the work`;
      return `- ${role ? `SET ASIDE by the ${role} as unrelated` : 'WAIVED by the user'}: ${what}, ${at}`;
    }),
    ...[...verdicts.values()].map(({ role, verdict }) => `- ${role}: ${verdict}`),
    ...history.flatMap(({ chose }) => (chose ? `- the user chose "${chose}"` : [])),
    ...evidence.waivers.flatMap(({ check, at, lapsed_at }) =>
      lapsed_at ? [] : `- WAIVED by the user: ${check} (${waiverCause(run, check)}), ${at}`,
    ),
    ...(evidence.overruled ?? []).map(
      ({ role, at }) => `- OVERRULED by the user: the ${role}'s rejection, ${at}`,
    ),
    ...(evidence.dropped ?? []).map(({ id, at }) => `- DROPPED by the user: the criterion ${id}, ${at}`),
    ...(evidence.excused ?? []).flatMap(({ paths, tree, at }) =>
      tree ? [] : `- WAIVED by the user: the changes to ${fileList(paths)}, ${at}`,
    ),
    ...withClearances(run, run.result?.flags ?? []).map(({ flag, clearance }) => {
      const by = clearance ? `cleared by the ${clearance.role ?? 'user'}, ${clearance.at}` : 'NOT cleared';
      return `- FLAG ${describeFlag(flag)}: ${by}`;
    }),
    ...[...verdicts.values()].flatMap(describeOpenFindings),
  ];
  return lines.length > 0 ? ['Evidence, for your report:', ...lines] : [];
}

/** A role's last word lists what is still open. What it found earlier and no longer names has been fixed. */
function describeOpenFindings({ role, findings = '' }: RoleReport): string[] {
  const text = findings.replace(VERDICT_LINE, '').trim();
  return text ? [`- the ${role}'s last findings:\n${dataBlock('findings', text, FINDINGS_CHARACTERS)}`] : [];
}

function describeTasks({ task_lists = [] }: Run): string[] {
  return task_lists.flatMap(({ path, tasks }) => {
    const done = tasks.filter(({ status }) => status === 'done');
    const skipped = tasks.filter(({ status }) => status === 'skipped');
    const open = tasks.filter(({ status }) => status !== 'done' && status !== 'skipped' && status !== 'left');
    const name = (label: string, some: ListedTask[]): string[] =>
      some.length > 0 ? [`  ${label}: ${fileList(some.map(({ title }) => title))}`] : [];
    return [
      `- ${done.length} of ${tasks.length} tasks done${path ? `, in ${shownPath(path)}` : ''}`,
      ...name('NOT done', open),
      ...tasks.filter(hasReason).map((task) => `  ${describeTask(task)}`),
      ...name('SKIPPED, as they were ticked or removed', skipped),
    ];
  });
}

function whatChanged({ result, worktree, first_tree }: Run): string[] {
  const changed = result?.changed;
  const count =
    changed === 0 ? 'NO FILE was changed' : `${changed} ${changed === 1 ? 'file was' : 'files were'} changed`;
  return [
    ...(worktree
      ? [`- the work, its checks and its review were in the worktree ${shownPath(worktree.path)}`]
      : []),
    ...(changed === undefined
      ? []
      : [
          `- ${count}${first_tree ? ' since the first snapshot, which is later than the start of the run' : ''}`,
        ]),
    ...(result?.has_diff === false
      ? ['- there was no diff, because git could not be used, so weakened checks would have gone unseen']
      : []),
  ];
}

function describeOutcome({ exit_code, cause }: CheckResult): string {
  if (cause?.startsWith('sandbox')) return 'could NOT work in the sandbox';
  return exit_code === 0 ? 'passed' : `FAILED, exit ${exit_code}`;
}

function waiverCause(run: Run, check: string): string {
  const { baseline, passed, checks } = run.evidence;
  if (check === NO_CHECKS && checksNamed(run, undefined).length === 0) return 'no checks were found';
  if (checks.find(({ name }) => name === check)?.cause?.startsWith('sandbox')) return 'the sandbox broke it';
  if (passed?.includes(check)) return 'it passed in this run, and the work broke it';
  return baseline[check] === false
    ? 'it was failing before the work began'
    : 'it was not run before the work began';
}
