// `omk-skills check`: runs a project's checks, and finds the doubts in its diff from a base. It needs no run, and
// keeps its files outside the project.
import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CONFIG_FILE, type Environment, findRoot, openProject, type Project } from '@omk-skills/project';
import { parseConfig } from '@omk-skills/project/config';
import { discard } from '@omk-skills/project/file-changes';
import { runGit } from '@omk-skills/project/git';
import type { Check, Config, Doubt } from '@omk-skills/schema';
import { maskSecrets } from '@omk-skills/text';
import { assessChecks, listProjectChecks } from '../check-list.ts';
import { type CheckOutcome, runCheck } from '../run-check.ts';
import { type Base, findBase, refuseBranch } from './base.ts';
import { checkOutBase, copyTestsToBase, removeBaseCheckout } from './base-checkout.ts';
import { listChangedPaths } from './changes.ts';
import { openCommit } from './commit-files.ts';
import { type Comparison, compareResults } from './compare-results.ts';
import type { BranchDoubt, BranchReport } from './report.ts';
import { searchDiff } from './search-diff.ts';
import { applyWaivers } from './waivers.ts';

export type { BranchDoubt, BranchFailure, BranchProblem, BranchReport, CheckReport } from './report.ts';

export type Stage = 'branch' | 'base' | 'new-tests';

export interface BranchRequest {
  cwd: string;
  env: Environment;
  base?: string;
  replay: boolean;
  waive: string[];
  /** Called before each command. */
  onCommand(command: string, stage: Stage): void;
}

/** What is known before any check runs. */
interface Branch {
  /** With the base's config. */
  project: Project;
  base: Base;
  checks: Check[];
  changedPaths: string[];
  diffDoubts: Doubt[];
  scratch: string;
}

export async function checkBranch(request: BranchRequest): Promise<BranchReport> {
  const root = findRoot(request.cwd);
  const base = findBase(root, request.base, request.env);
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'omk-check-')));
  const cleanUp = (): void => {
    removeBaseCheckout(root, scratch);
    discard(scratch);
  };
  // A signal ends the process without coming back here.
  process.once('exit', cleanUp);
  try {
    return await examine(request, root, base, scratch);
  } finally {
    process.off('exit', cleanUp);
    cleanUp();
  }
}

async function examine(
  request: BranchRequest,
  root: string,
  base: Base,
  scratch: string,
): Promise<BranchReport> {
  const atTip = openCommit(root, base.tip);
  const atMergeBase = base.mergeBase === base.tip ? atTip : openCommit(root, base.mergeBase);
  const configText = atTip.read(CONFIG_FILE);
  const config = parseBaseConfig(configText, base);
  const project = { ...openProject(root), config: () => config };
  const checks = listProjectChecks(project, project);
  const { runsTests, manifests, missingTools } = assessChecks(project, checks);
  const changedPaths = listChangedPaths(root, base.mergeBase, scratch);
  const diff = searchDiff(project, atMergeBase, changedPaths, checks);

  const comparisons = await runChecks(request, {
    project,
    base,
    checks,
    changedPaths,
    diffDoubts: diff.doubts,
    scratch,
  });
  const reports = comparisons.map(({ report }) => report);
  const doubts = [...diff.doubts, ...comparisons.flatMap((one) => one.doubts)].map(toBranchDoubt);
  const unusedWaivers = applyWaivers(request.waive, reports, doubts);
  const isGreen =
    reports.length > 0 && reports.every(({ status }) => status === 'passed' || status === 'waived');
  return {
    format: 1,
    ok: isGreen && doubts.every(({ is_waived }) => is_waived),
    base: { ref: base.ref, merge_base: base.mergeBase, is_head: base.isHead },
    prefix: runGit(['rev-parse', '--show-prefix'], { cwd: root }).toString().trimEnd(),
    checks: reports,
    doubts,
    changed_expectations: diff.changedExpectations.map((one) => ({ ...one, text: maskSecrets(one.text) })),
    runs_tests: runsTests,
    unchecked_manifests: manifests,
    missing_tools: missingTools,
    has_other_config: configText?.replaceAll('\r', '') !== project.read(CONFIG_FILE)?.replaceAll('\r', ''),
    unused_waivers: unusedWaivers,
  };
}

function parseBaseConfig(text: string | undefined, { ref }: Base): Config {
  if (text === undefined) return {};
  const { config, problems } = parseConfig(Buffer.from(text));
  const lines = problems.map(
    ({ line, column, message }) => `${ref}:${CONFIG_FILE}:${line}:${column} ${message}`,
  );
  return lines.length === 0 ? config : refuseBranch({ kind: 'base-config-faulty', detail: lines.join('\n') });
}

function toBranchDoubt({ path, kind, line, text }: Doubt): BranchDoubt {
  return { path, kind: kind as BranchDoubt['kind'], line, text: maskSecrets(text), is_waived: false };
}

async function runChecks(request: BranchRequest, branch: Branch): Promise<Comparison[]> {
  const { project, checks, changedPaths, diffDoubts, scratch } = branch;
  const runAll = async (
    some: Check[],
    root: string,
    env: Environment,
    stage: Stage,
  ): Promise<Map<Check, CheckOutcome>> => {
    const outcomes = new Map<Check, CheckOutcome>();
    for (const check of some) {
      request.onCommand(check.run, stage);
      outcomes.set(check, await runCheck(check, root, join(scratch, 'log'), env));
    }
    return outcomes;
  };
  const onBranch = await runAll(checks, project.root, request.env, 'branch');
  const onCommand = (command: string): void => request.onCommand(command, 'base');
  const checkout =
    request.replay && checks.length > 0
      ? checkOutBase({
          project,
          commit: branch.base.mergeBase,
          changedPaths,
          scratch,
          env: request.env,
          onCommand,
        })
      : undefined;
  const onBase = checkout && (await runAll(checks, checkout.root, checkout.env, 'base'));

  const surroundings = { isReplayed: request.replay, diffDoubts, readFile: project.read };
  const comparisons = new Map(
    [...onBranch].map(([check, outcome]) => [
      check,
      compareResults(check, outcome, onBase?.get(check), surroundings),
    ]),
  );
  const withNewTests = checks.filter((check) => comparisons.get(check)?.newTests.length);
  if (checkout && withNewTests.length > 0) {
    copyTestsToBase(changedPaths, project.root, checkout.root);
    for (const [check, { tests }] of await runAll(withNewTests, checkout.root, checkout.env, 'new-tests')) {
      const { report, newTests } = comparisons.get(check) as Comparison;
      const passing = new Set(tests.filter(({ outcome }) => outcome === 'passed').map(({ id }) => id));
      report.pass_on_base = newTests.filter((id) => passing.has(id));
    }
  }
  return [...comparisons.values()];
}
