// Which commit a branch is compared with.
import type { Environment } from '@omk-skills/project';
import { findDefaultBranch, findMergeBase, findRepository, resolveCommits } from '@omk-skills/project/git';
import { Refusal } from '@omk-skills/workflow';
import type { BranchProblem } from './report.ts';

export interface Base {
  ref: string;
  /** Where that ref is now. The config is read here. */
  tip: string;
  /** Where the branch left it. The diff begins here. */
  mergeBase: string;
  isHead: boolean;
}

/** Each names a pull request's target: in GitHub, GitLab, Bitbucket, Azure, Buildkite and Jenkins. */
const TARGET_VARIABLES = [
  ...['GITHUB_BASE_REF', 'CI_MERGE_REQUEST_TARGET_BRANCH_NAME', 'BITBUCKET_PR_DESTINATION_BRANCH'],
  ...['SYSTEM_PULLREQUEST_TARGETBRANCH', 'BUILDKITE_PULL_REQUEST_BASE_BRANCH', 'CHANGE_TARGET'],
];

export function refuseBranch(problem: BranchProblem): never {
  throw new Refusal(problem);
}

export function findBase(root: string, given: string | undefined, env: Environment): Base {
  if (!findRepository(root)) refuseBranch({ kind: 'no-repository' });
  const names = given === undefined ? listDefaultNames(root, env) : [given];
  const commits = resolveCommits(root, [...names.filter((name) => !/[\r\n]/.test(name)), 'HEAD']);
  const ref = names.find((name) => commits.has(name));
  if (ref === undefined) refuseBranch({ kind: 'no-such-base', detail: names.at(-1) as string });
  const tip = commits.get(ref) as string;
  const mergeBase = findMergeBase(root, tip, 'HEAD') ?? refuseBranch({ kind: 'no-merge-base', detail: ref });
  return { ref, tip, mergeBase, isHead: mergeBase === commits.get('HEAD') };
}

function listDefaultNames(root: string, env: Environment): string[] {
  const target = TARGET_VARIABLES.map((name) => env[name]?.replace(/^refs\/heads\//, '')).find(Boolean);
  if (target) return [`origin/${target}`, target];
  return [findDefaultBranch(root) ?? refuseBranch({ kind: 'no-default-branch' })];
}
