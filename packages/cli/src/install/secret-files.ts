import { basename, dirname, join } from 'node:path';
import type { PackSource } from '@omk-skills/compiler';
import { readText } from '@omk-skills/compiler/files';
import { lint } from '@omk-skills/lint';
import { isTestPath } from '@omk-skills/lint/files';
import { reportText } from '@omk-skills/lint/reports';
import { findSecrets } from '@omk-skills/text';
import { counted, LINT_OPTIONS } from '../sources.ts';
import { UserError } from '../user-error.ts';

const SECRET = /^\.(?:npmrc|netrc|env(?!.*\.(?:example|sample|template|dist|defaults)$)(?:\..+)?)$/i;

/** Whether a file of this name is where people keep their own keys. */
export const isSecretFile = (path: string): boolean => SECRET.test(basename(path));

export function listSecretFiles({ skills }: PackSource): string[] {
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

/** What is published cannot be taken back. A file that is left out of the tarball leaks nothing. */
export function assertNoSecrets(dirs: string[]): void {
  const { diagnostics } = lint(dirs, { ...LINT_OPTIONS, cwd: process.cwd() });
  const secrets = diagnostics.filter(({ rule, file }) => rule === 'secret' && !isSecretFile(file));
  if (secrets.length === 0) return;
  process.stderr.write(reportText(secrets, process.cwd()));
  throw new UserError(
    `${counted(secrets.length, 'secret')} would be published, so nothing was written. If one is no secret, put the comment \`omk-lint-disable-next-line secret\` above it.`,
  );
}

/** The files in which lint lets a key pass. */
export function listKeysInTests({ skills }: PackSource): string[] {
  return skills
    .flatMap(({ file, supportFiles }) =>
      supportFiles
        .filter(({ path }) => isTestPath(path) && !isSecretFile(path))
        .map(({ path }) => join(dirname(file), path)),
    )
    .filter((file) => findSecrets(readText(file, []) ?? '').length > 0);
}
