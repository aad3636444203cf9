import { skillPaths } from '@omk-skills/bundle';
import type { CompiledPack } from '@omk-skills/compiler';
import type { CompiledSkill } from '@omk-skills/schema';

/** A shell command or a script that a pack's workflow has `verify` run. */
export interface OwnCheck {
  pack: string;
  skill: string;
  name: string;
  run?: string;
  /** A file of the skill, in place of `run`. */
  script?: string;
  cwd?: string;
}

/** Read from the compiled files, which are what the runtime goes by, whatever a tarball's source says. */
export function listOwnChecks({ manifest, files }: CompiledPack): OwnCheck[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  return manifest.skills.flatMap(({ name: skill }) => {
    const file = byPath.get(skillPaths(skill).compiled);
    if (!file) return [];
    const { workflow }: CompiledSkill = JSON.parse(Buffer.from(file.contents).toString());
    return (workflow?.checks ?? []).map(({ name, run, script, cwd }) => ({
      pack: manifest.name,
      skill,
      name,
      run,
      script,
      cwd,
    }));
  });
}
