import { basename, dirname, join } from 'node:path';
import type { PackSource } from '@omk-skills/compiler';

const SECRET = /^\.(?:npmrc|netrc|env(?!.*\.(?:example|sample|template|dist|defaults)$)(?:\..+)?)$/i;

/** Whether a file of this name is where people keep their own keys. */
export const isSecretFile = (path: string): boolean => SECRET.test(basename(path));

export function secretFilesOf({ skills }: PackSource): string[] {
  return skills.flatMap(({ file, supportFiles }) =>
    supportFiles.filter(({ path }) => isSecretFile(path)).map(({ path }) => join(dirname(file), path)),
  );
}

export function withoutSecretFiles(source: PackSource): PackSource {
  const skills = source.skills.map((skill) => ({
    ...skill,
    supportFiles: skill.supportFiles.filter(({ path }) => !isSecretFile(path)),
  }));
  return { ...source, skills };
}
