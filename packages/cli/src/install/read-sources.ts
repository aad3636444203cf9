import { basename, dirname } from 'node:path';
import type { PackSource } from '@omk-skills/compiler';
import type { Diagnostic } from '@omk-skills/compiler/diagnostics';
import { checkForBuild } from '@omk-skills/lint';
import { holdsSkill } from '@omk-skills/lint/files';
import { reportText } from '@omk-skills/lint/reports';
import { isInside } from '@omk-skills/project';
import { describeTranslations } from '../plugins/report.ts';
import { counted, LINT_OPTIONS } from '../sources.ts';
import { UserError } from '../user-error.ts';

/** What a pack refers to may be in a pack that is installed or yet to be fetched, so the installer checks that. */
const INSTALLER_CHECKS = ['unknown-skill', 'unknown-role'];

/**
 * Reads packs for an install. A skill or a role with errors stops it, unless that one is skipped.
 * Where only a part may be taken, it stops the install only once it turns out to be needed.
 */
export function sourceReader(
  skipped: Set<string>,
  takesPart: boolean,
): (dir: string, shownFrom?: string) => PackSource[] {
  return (dir, shownFrom = process.cwd()) => {
    const { packs, blocking } = checkForBuild([dir], LINT_OPTIONS);
    process.stderr.write(describeTranslations(packs));
    const faults = blocking.filter(({ rule }) => !INSTALLER_CHECKS.includes(rule));
    const owners = new Map(faults.map((fault) => [fault, findOwner(fault, packs, dir)]));
    const remaining = faults.filter((fault) => {
      const owner = owners.get(fault);
      return !owner || !(takesPart || skipped.has(owner));
    });
    if (remaining.length === 0) return packs.map((pack) => withBroken(pack, new Set(owners.values())));

    process.stderr.write(reportText(remaining, shownFrom));
    const names = [...new Set(remaining.map((fault) => owners.get(fault)))];
    const hasOthers = packs.some(({ skills }) =>
      skills.some(({ frontmatter }) => !names.includes(frontmatter.name)),
    );
    const wayOn =
      hasOthers && names.every(Boolean) ? ` To install the rest, pass --skip ${names.join(',')}.` : '';
    throw new UserError(`${counted(remaining.length, 'error')} in the sources. Nothing was written.${wayOn}`);
  };
}

/** The skill or the role that the faulty file belongs to. One that cannot be read goes by its folder's name. */
function findOwner({ file }: Diagnostic, packs: PackSource[], root: string): string | undefined {
  const read = packs.flatMap(({ skills, roles }) => [...skills, ...roles]);
  const nameAt = (isIt: (own: string) => boolean): string | undefined =>
    read.find((one) => isIt(one.file))?.frontmatter.name;
  for (let dir = dirname(file); isInside(root, dir) && dir !== dirname(dir); dir = dirname(dir))
    if (holdsSkill(dir)) return nameAt((own) => dirname(own) === dir) ?? basename(dir);
  return basename(dirname(file)) === 'roles'
    ? (nameAt((own) => own === file) ?? basename(file, '.md'))
    : undefined;
}

/** What has errors counts as unreadable, which the installer takes only as skipped. */
function withBroken(pack: PackSource, broken: Set<string | undefined>): PackSource {
  const isBroken = (name: string): boolean => broken.has(name);
  const namesOf = (kind: 'skills' | 'roles'): string[] =>
    [...pack.unreadable[kind], ...pack[kind].map(({ frontmatter }) => frontmatter.name)].filter(isBroken);
  return { ...pack, unreadable: { skills: namesOf('skills'), roles: namesOf('roles') } };
}
