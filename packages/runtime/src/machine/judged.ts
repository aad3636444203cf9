import type { Judged, Run } from '@omk-skills/schema';
import { shortHash } from '../hash.ts';
import type { Project } from '../project/project.ts';
import { fingerprint, type Tree } from '../project/tree.ts';

/** A run's artifacts are hashed on their own, so writing a report makes no check stale. */
export function treeMark(run: Pick<Run, 'artifacts'>, tree: Tree, only?: string[]): string {
  return fingerprint(tree, { only, except: Object.values(run.artifacts) });
}

function artifactMarks(run: Run, project: Project): Judged['artifacts'] {
  return Object.fromEntries(
    Object.entries(run.artifacts).flatMap(([name, path]) => {
      const text = project.read(path);
      return text === undefined ? [] : [[name, shortHash(text)]];
    }),
  );
}

/** What a choice or a verdict given at this moment is about. */
export function judgedNow(run: Run, project: Project): Judged {
  return { tree: treeMark(run, project.tree()), artifacts: artifactMarks(run, project) };
}

export function changedArtifact(
  judged: Judged,
  run: Run,
  project: Project,
  names = Object.keys(judged.artifacts),
): string | undefined {
  const marks = artifactMarks(run, project);
  const name = names.find((one) => marks[one] !== judged.artifacts[one]);
  return name && run.artifacts[name];
}

/** What has changed since, in words; undefined when nothing has. `of` narrows that to one artifact. */
export function changeSince(
  judged: Judged,
  run: Run,
  project: Project,
  of: string | undefined,
): string | undefined {
  if (of !== undefined) return changedArtifact(judged, run, project, [of]);
  return (
    changedArtifact(judged, run, project) ??
    (treeMark(run, project.tree()) === judged.tree ? undefined : 'the project')
  );
}
