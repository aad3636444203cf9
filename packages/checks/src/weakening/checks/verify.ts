import { CONFIG_FILE } from '@omk-skills/project';
import { groupBy, without } from '../text/lists.ts';
import type { CheckCommand, FileTexts, Weakening } from '../types.ts';
import { fromFolder } from './check-scripts.ts';
import { weakerSteps } from './commands.ts';
import { checkChanged } from './flag.ts';
import { uncovered } from './patterns.ts';
import { parseJson } from './recipes.ts';
import { doesNothing, stepsOf } from './steps.ts';

interface Listed extends CheckCommand {
  paths?: string[];
}

export const isProjectConfig = (path: string): boolean => path === CONFIG_FILE;

function listedIn(text: string | undefined): Listed[] | undefined {
  const verify = Object.entries(parseJson(text)).find(([key]) => key.toLowerCase() === 'verify')?.[1];
  if (verify === undefined || verify === null) return undefined;
  return [verify].flat().map((entry) => {
    const { run = entry, cwd = '.', paths } = Object(entry);
    return {
      run: String(run),
      cwd: fromFolder(String(cwd), '.'),
      paths: paths && [paths].flat().map(String),
    };
  });
}

const keyOf = ({ run, cwd }: CheckCommand): string => `${cwd}\0${run}`;
const stepsIn = (checks: Listed[] = []) => checks.flatMap(({ run }) => stepsOf(run));

/** A first `verify` is compared with the checks that were found without one. */
export function compareVerify(file: FileTexts, checks: CheckCommand[]): Weakening[] {
  const [listed, now] = [listedIn(file.before), listedIn(file.after)];
  if (!listed && !now) return [];
  const old: Listed[] = listed ?? checks.map(({ run, cwd }) => ({ run, cwd: fromFolder(cwd, '.') }));
  const [gone, added] = [without(old, now ?? [], keyOf), without(now ?? [], old, keyOf)];
  const addedIn = groupBy(added, ({ cwd }) => cwd);
  const pathsOf = new Map(old.map((check) => [keyOf(check), check.paths ?? ['**']]));
  // With no earlier list, the run's checks may already hold the new ones.
  const fresh = listed ? added : (now ?? []);
  return checkChanged(file, [
    ...[...groupBy(gone, ({ cwd }) => cwd)].flatMap(([cwd, lost]) =>
      weakerSteps(stepsIn(lost), stepsIn(addedIn.get(cwd))),
    ),
    ...fresh.map(({ run }) => run).filter(provesNothing),
    ...(now ?? [])
      .filter(
        (check) =>
          listed && check.paths && uncovered(pathsOf.get(keyOf(check)) ?? [], check.paths).length > 0,
      )
      .map(({ run, paths }) => `${run}: ${paths?.join(' ')}`),
  ]);
}

function provesNothing(run: string): boolean {
  const steps = stepsOf(run);
  const bare = steps.filter(({ tool }) => tool).map((step) => ({ ...step, joint: '&&' }));
  const last = bare.slice(-1);
  return (
    doesNothing(steps) || (weakerSteps(last, steps).length > 0 && !steps.some(({ joint }) => joint === '|'))
  );
}
