import type { HarnessTraits } from '@omk-skills/adapter-kit';
import type { Catalog } from '@omk-skills/bundle';
import { pauseReason } from '@omk-skills/messages';
import { changeRuns, type Damage, type RunWriter } from '@omk-skills/runs';

/** What one event or command works with. */
export interface Context {
  runs: RunWriter;
  catalog: Catalog;
  harness: HarnessTraits;
}

/** Runs `step` as one transaction on the project's runs. It may be run twice. */
export function inProject<Result>(
  root: string,
  { catalog, harness }: Omit<Context, 'runs'>,
  step: (context: Context) => Result,
): { result: Result; damage: Damage[] } {
  const options = { catalog, harnessId: harness.id, explainPause: pauseReason };
  return changeRuns(root, options, (runs) => step({ runs, catalog, harness }));
}
