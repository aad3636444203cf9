import { basename, dirname, resolve } from 'node:path';
import { readPacks } from '@omk-skills/compiler';
import { planImport } from '@omk-skills/importer';
import { reportText } from '@omk-skills/lint/reports';
import { HARNESSES } from '../harnesses.ts';
import { planCodeFiles } from '../import/code-files.ts';
import { readInput } from '../import/read-input.ts';
import { describeCounts, describeNotes } from '../import/report.ts';
import { assertFree, writePack } from '../import/write-pack.ts';
import { BUILT_IN_PACKS } from '../shipped.ts';
import { counted, LINT_OPTIONS } from '../sources.ts';
import { UserError } from '../user-error.ts';

export function importPack(path: string, { out }: { out: string }): void {
  const input = readInput(path);
  assertFree(out, input.isWhole ? input.root : undefined);
  const code = input.isWhole ? planCodeFiles(input.root) : { files: [], taken: [], notes: [] };
  const plan = planImport(input.files, {
    taken: code.taken,
    rootName: basename(input.root),
    packName: basename(resolve(out)),
    adapters: HARNESSES.map(({ adapter }) => adapter),
    knownPacks: readPacks([BUILT_IN_PACKS]).packs,
  });
  const notes = [...input.notes, ...code.notes, ...plan.notes];
  const paths = new Set(plan.files.map(({ path }) => path));
  plan.files.push(...code.files.filter(({ path }) => !paths.has(path)));
  const shownRoot = resolve(path) === input.root ? path : dirname(path);
  const { skill, command, role } = plan.counts;
  if (skill + command + role + code.files.length === 0) {
    for (const section of describeNotes(notes, shownRoot)) console.error(section);
    throw new UserError(
      `Nothing in ${path} could be imported. Name a folder that holds SKILL.md files, or markdown files for skills, commands or roles.`,
    );
  }

  const errors = writePack(plan, out, notes, LINT_OPTIONS);
  console.log([describeCounts(plan.counts, out), ...describeNotes(notes, shownRoot)].join('\n\n'));
  if (errors.length > 0) {
    process.stderr.write(`\n${reportText(errors, process.cwd())}`);
    throw new UserError(
      `The pack is written, but has ${counted(errors.length, 'error')} to fix before it builds.`,
    );
  }
  const failed = notes.filter(({ kind }) => kind === 'failed').length;
  if (failed > 0)
    throw new UserError(
      `The pack is written, but without ${counted(failed, 'file')} that could not be read.`,
    );
  console.error(`\nNext: omk-skills lint ${out}, then omk-skills build ${out}`);
}
