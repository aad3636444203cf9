import { existsSync, lstatSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import type { OutputFile } from '@omk-skills/adapter-kit/build';
import { type PackSource, readPacks } from '@omk-skills/compiler';
import { asName } from '@omk-skills/compiler/diagnostics';
import { holdsSkill, PUBLISH_WORKFLOW } from '@omk-skills/lint/files';
import { findRepositoryRoot, isInside, routeTo } from '@omk-skills/project';
import { publishWorkflow } from '../scaffold/publish-workflow.ts';
import { assertUsableName } from '../scaffold/skill-name.ts';
import { packManifest, skillFiles } from '../scaffold/templates.ts';
import { DEFAULT_DIR } from '../sources.ts';
import { UserError } from '../user-error.ts';

const FIRST_SKILL = 'example';
const SET_THE_URL = "On GitHub, set the repository's variable OMK_SKILLS_URL to the git URL of omk-skills.";

export function init(dir = DEFAULT_DIR, options: { skill?: string; ci?: boolean }): void {
  const packs = readExistingPacks(dir);
  const workflow = options.ci ? [plannedWorkflow(dir)] : [];
  const hasManifest = existsSync(join(dir, 'package.json')) || packs.some(({ packageJson }) => packageJson);
  if (options.ci && options.skill === undefined && hasManifest) {
    create(dir, workflow);
    console.error(SET_THE_URL);
    return;
  }
  const skill = options.skill ?? (packs.length === 0 ? FIRST_SKILL : undefined);
  assertAbsent(join(dir, 'package.json'), 'To add a skill, run `omk-skills new NAME`.');
  const skills = skill === undefined ? [] : plannedSkill(skill, dir, packs);
  create(dir, [packManifest(packName(dir)), ...skills, ...workflow]);
  if (options.ci) console.error(SET_THE_URL);
}

/** At the root of the repository that holds the pack. Where there is none yet, the pack's folder or this one will be it. */
function plannedWorkflow(dir: string): OutputFile {
  const pack = resolve(dir);
  const root = findRepositoryRoot(pack) ?? (isInside(process.cwd(), pack) ? process.cwd() : pack);
  const path = relative(pack, join(root, PUBLISH_WORKFLOW));
  assertAbsent(
    join(dir, path),
    'To have it serve several packs, set its PACK to the folder above them. To get a new one, move it away.',
  );
  return { path, contents: publishWorkflow(routeTo(root, pack)) };
}

export function newSkill(name: string, dir = DEFAULT_DIR): void {
  create(dir, plannedSkill(name, dir, readExistingPacks(dir)));
}

function readExistingPacks(dir: string): PackSource[] {
  if (!existsSync(dir)) return [];
  if (!statSync(dir).isDirectory()) throw new UserError(`${dir} is a file. Name a folder for the skills.`, 2);
  return readPacks([dir]).packs;
}

/** Installed packs are told apart by name, so `skills` alone would not do. */
function packName(dir: string): string {
  const path = resolve(dir);
  const own = asName(basename(path));
  return own && own !== DEFAULT_DIR ? own : `${asName(basename(dirname(path))) || 'my'}-skills`;
}

function plannedSkill(name: string, dir: string, neighbours: PackSource[]): OutputFile[] {
  if (holdsSkill(dir))
    throw new UserError(`${dir} is itself a skill, and cannot hold another. Name the folder above it.`, 2);
  assertUsableName(name, neighbours);
  assertAbsent(join(dir, name), 'Choose another name.');
  return skillFiles(name);
}

function assertAbsent(path: string, advice: string): void {
  if (lstatSync(path, { throwIfNoEntry: false }))
    throw new UserError(`${path} already exists, so nothing was written. ${advice}`);
}

function create(dir: string, files: OutputFile[]): void {
  for (const { path, contents } of files) {
    const file = join(dir, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, contents, { flag: 'wx' });
    console.log(file);
  }
  const where = dir === DEFAULT_DIR ? '' : ` ${dir}`;
  console.error(`\nNext: edit the skill, then run omk-skills lint${where} and omk-skills test${where}`);
}
