import type { Run } from '@omk-skills/schema';
import type { Judge } from '../machine.ts';

/** All that a later skill gets: what this run was given, and what it has really written. */
export function listArtifactsToPassOn({ run, facts }: Judge): Run['given'] {
  const written = Object.entries(run.artifacts).filter(([, path]) => facts.exists(path));
  return { ...run.given, ...Object.fromEntries(written) };
}
