import type { Target } from '@omk-skills/adapter-kit/install';
import type { Runtime } from '@omk-skills/compiler';
import { networkIsolation } from '@omk-skills/testing';
import { inProcess, type Played, playScenario } from '@omk-skills/testing/scenarios';
import { version } from '../../package.json';
import { selectHarnesses } from '../harnesses.ts';
import { shippedRuntime } from '../shipped.ts';
import { assertRunnable, type Job, playInChild } from './isolated.ts';

/** Somewhere that a scenario can be played. */
export interface Venue extends Target {
  runtime: Runtime;
  play(job: Job): Promise<Played>;
}

export async function selectVenues(ids: string | undefined): Promise<Venue[]> {
  if (ids === undefined) {
    const play: Venue['play'] = ({ plan, sandbox, bundleDir }) =>
      playScenario(plan, { ...inProcess, sandbox, bundleDir });
    return [{ ...inProcess, runtime: { version, files: [] }, play }];
  }
  const harnesses = selectHarnesses(ids);
  for (const { loadDriver } of harnesses) assertRunnable(await loadDriver());
  const isolation = networkIsolation();
  return Promise.all(
    harnesses.map(async ({ adapter, loadInstallation }) => ({
      adapter,
      installation: await loadInstallation(),
      runtime: shippedRuntime(adapter.id),
      play: (job: Job) => playInChild(job, isolation),
    })),
  );
}
