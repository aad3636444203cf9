// Compares the checks that omk.config.json lists.
import { posix } from 'node:path';
import { CONFIG_FILE } from '@omk-skills/project';
import { parseJson } from '../../commands/script-files.ts';
import type { CheckCommand } from '../../commands/scripts.ts';
import { readSteps, type Step } from '../../commands/steps.ts';
import { groupBy, subtract } from '../text/lists.ts';
import type { FileTexts, Weakening } from '../types.ts';
import { findUncovered } from './globs.ts';
import { createCheckDoubts, findWeakerSteps } from './weaker-steps.ts';

interface ListedCheck extends CheckCommand {
  paths?: string[];
}

const identify = ({ run, cwd }: CheckCommand): string => `${cwd}\0${run}`;
const readAllSteps = (checks: ListedCheck[]): Step[] => checks.flatMap(({ run }) => readSteps(run));

export function isProjectConfig(path: string): boolean {
  return path === CONFIG_FILE;
}

/** A first `verify` is compared with the checks that were found without one. */
export function compareVerify({ path, before, after }: FileTexts, checks: CheckCommand[]): Weakening[] {
  const [listedBefore, listedAfter] = [readListedChecks(before), readListedChecks(after)];
  if (!listedBefore && !listedAfter) return [];
  const old = listedBefore ?? checks.map(({ run, cwd }) => ({ run, cwd: posix.join(cwd, '.') }));
  const now = listedAfter ?? [];
  const added = subtract(now, old, identify);
  const weaker = [...groupBy(subtract(old, now, identify), ({ cwd }) => cwd)].flatMap(([cwd, gone]) =>
    findWeakerSteps(readAllSteps(gone), readAllSteps(added.filter((check) => check.cwd === cwd))),
  );
  // With no earlier list, the run's checks may already hold the new ones.
  const empty = (listedBefore ? added : now).map(({ run }) => run).filter(provesNothing);
  return createCheckDoubts(path, [...weaker, ...empty, ...findNarrowedPaths(listedBefore ?? [], now)]);
}

function readListedChecks(text: string | undefined): ListedCheck[] | undefined {
  const verify = Object.entries(parseJson(text)).find(([key]) => key.toLowerCase() === 'verify')?.[1];
  if (verify === undefined || verify === null) return undefined;
  return [verify].flat().map((entry) => {
    const { run = entry, cwd = '.', paths } = Object(entry);
    return {
      run: String(run),
      cwd: posix.join(String(cwd), '.'),
      paths: paths && [paths].flat().map(String),
    };
  });
}

function findNarrowedPaths(before: ListedCheck[], after: ListedCheck[]): string[] {
  const oldPaths = new Map(before.map((check) => [identify(check), check.paths ?? ['**']]));
  return after
    .filter(
      (check) => check.paths && findUncovered(oldPaths.get(identify(check)) ?? [], check.paths).length > 0,
    )
    .map(({ run, paths }) => `${run}: ${paths?.join(' ')}`);
}

/** It runs nothing, or hides the failure of the last thing that it runs. A pipe may end in the real check. */
function provesNothing(run: string): boolean {
  const steps = readSteps(run);
  const last = steps.findLast(({ program }) => program !== '');
  if (!last) return true;
  return (
    !steps.some(({ joint }) => joint === '|') && findWeakerSteps([{ ...last, joint: '&&' }], steps).length > 0
  );
}
