import type { Judged } from '@omk-skills/schema';
import { digestArtifact } from '../checklist/task-list.ts';
import { clearBoxes } from '../checklist/tick.ts';
import type { Judge } from '../machine.ts';
import { own } from '../own.ts';
import { editedSince } from './changes.ts';

export function artifactHashes(judge: Judge): Judged['artifacts'] {
  const { run, facts } = judge;
  return Object.fromEntries(
    Object.entries(run.artifacts).flatMap(([name, path]) => {
      const text = facts.read(path);
      return text === undefined ? [] : [[name, digestArtifact(judge, path, text)]];
    }),
  );
}

/** What a choice or a verdict given at this moment is about. */
export function judgedNow(judge: Judge): Judged {
  return {
    tree: judge.facts.snapshot(),
    artifacts: artifactHashes(judge),
    remarks: judge.run.remarks?.length,
  };
}

/** Whether the user has added to the task since then. */
export function hasTaskChanged({ run }: Judge, judged: Judged): boolean {
  return (run.remarks?.length ?? 0) > (judged.remarks ?? 0);
}

/** The paths of those of the named artifacts that are not as they were judged. */
export function changedArtifacts(judge: Judge, judged: Judged, names: string[]): string[] {
  const hashes = artifactHashes(judge);
  return names
    .filter((name) => own(hashes, name) !== own(judged.artifacts, name))
    .map((name) => own(judge.run.artifacts, name) ?? name);
}

/** The same for plans that were approved: one that has been carried out since differs only in its ticks. */
export function listEditedPlans(judge: Judge, judged: Judged, names: string[]): string[] {
  const { run, facts } = judge;
  const isOnlyTicked = (name: string): boolean => {
    const text = facts.read(own(run.artifacts, name) ?? '');
    return text !== undefined && facts.digest(clearBoxes(text)) === own(judged.artifacts, name);
  };
  return changedArtifacts(
    judge,
    judged,
    names.filter((name) => !isOnlyTicked(name)),
  );
}

/**
 * Undefined while what was judged is unchanged; else the files, or none when they cannot be told. `of` narrows it
 * to one artifact. An artifact that was written later, such as a report on the verdict, changes nothing.
 */
export function changesSince(judge: Judge, judged: Judged, of: string | undefined): string[] | undefined {
  const artifacts = changedArtifacts(judge, judged, of === undefined ? Object.keys(judged.artifacts) : [of]);
  const others = of === undefined ? editedSince(judge, judged.tree) : [];
  const own = Object.values(judge.run.artifacts);
  const files = [...artifacts, ...(others ?? []).filter((path) => !own.includes(path))];
  return others && files.length === 0 ? undefined : files;
}
