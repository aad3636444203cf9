import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, posix } from 'node:path';
import { isInside, routeTo } from '@omk-skills/project';
import { isMapping } from '@omk-skills/text';
import type { Diagnostic } from '../diagnostic.ts';
import { type Plugin, readPlugin } from './plugin/plugins.ts';
import { type FolderSurvey, surveyFolder } from './survey-folder.ts';
import { unsafeLink } from './walk.ts';

/** Which files make up a pack. Nothing is read yet. */
export interface PackLayout {
  dir: string;
  packageJson?: string;
  skills: { file: string; supportFiles: string[]; plugin?: string }[];
  roles: string[];
  partials: Map<string, string>;
  /** None for a single file. The paths of `plugins` count from its root. */
  survey?: FolderSurvey;
  /** Those that a manifest declares in the pack or, failing that, the pack as a plugin by its folders alone. */
  plugins: Plugin[];
}

type Skill = PackLayout['skills'][number];

export const isScenario = (file: string): boolean => /\.scenario\.ya?ml$/i.test(file);

/** The packs at the paths. A file that two paths or two links lead to counts once. Adds each folder to `surveys`. */
export function findPacks(
  paths: string[],
  diagnostics: Diagnostic[],
  surveys: FolderSurvey[] = [],
): PackLayout[] {
  const taken = new Set<string>();
  const packs: PackLayout[] = [];
  const given = new Set(paths);
  const isCovered = (path: string): boolean =>
    dirname(path) !== path && (given.has(dirname(path)) || isCovered(dirname(path)));
  for (const path of [...given].filter((one) => !isCovered(one))) {
    if (!statSync(path).isDirectory()) {
      packs.push(packOfOne(path));
      continue;
    }
    const faultyLinks: Diagnostic[] = [];
    const survey = withNamedSkills(surveyFolder(path, faultyLinks), paths);
    const skills = mapSkills(survey);
    surveys.push(survey);
    for (const link of faultyLinks)
      diagnostics.push(isOfPack(link.file, path, skills) ? link : { ...link, severity: 'warning' });
    packs.push(...packsUnder(survey, skills, taken, diagnostics));
  }
  return packs.filter(
    (pack) => hasSkillsOrRoles(pack) || pack.plugins.some((plugin) => hasOtherParts(plugin, pack)),
  );
}

const hasSkillsOrRoles = ({ skills, roles }: PackLayout): boolean => skills.length + roles.length > 0;

function hasOtherParts(plugin: Plugin, { packageJson }: PackLayout): boolean {
  const { commands, agents, declarations, serverFiles, hookFiles, instructions } = plugin;
  if (commands.length + agents.length > 0) return true;
  if (declarations.some(({ keys }) => isMapping(keys.mcpServers) || isMapping(keys.hooks))) return true;
  // Any folder may have a file of such a name.
  const isNamed = declarations.length > 0 || packageJson !== undefined;
  return isNamed && (serverFiles.length + hookFiles.length > 0 || instructions !== undefined);
}

/** A skill that was asked for by a path of its own is read, whatever the folder above says. */
function withNamedSkills(survey: FolderSurvey, paths: string[]): FolderSurvey {
  const { root, skills, leftOut } = survey;
  const inner = paths.filter((path) => path !== root && isInside(root, path));
  const isNamed = (skill: string): boolean => inner.some((path) => isInside(path, join(root, skill)));
  return {
    ...survey,
    skills: [...skills, ...leftOut.filter(isNamed)],
    leftOut: leftOut.filter((skill) => !isNamed(skill)),
  };
}

/** Whether a link is in a skill, or stands where a skill, a role or a partial would. No other costs anything. */
function isOfPack(link: string, root: string, skills: Map<string, Skill>): boolean {
  return (
    skills.size === 0 ||
    nearest(link, root, skills) !== undefined ||
    [...skills.keys()].some((dir) => dirname(dir) === dirname(link)) ||
    [link, dirname(link)].some((path) => ['skills', 'roles', 'partials'].includes(basename(path))) ||
    ['SKILL.md', 'package.json'].includes(basename(link))
  );
}

function packOfOne(file: string): PackLayout {
  const dir = dirname(file);
  const isRole = basename(dir) === 'roles';
  return {
    dir,
    skills: isRole ? [] : [{ file, supportFiles: [] }],
    roles: isRole ? [file] : [],
    partials: new Map(),
    plugins: [],
  };
}

/** One pack for each package.json above a skill, and `root` itself for the rest. */
function packsUnder(
  survey: FolderSurvey,
  skills: Map<string, Skill>,
  taken: Set<string>,
  diagnostics: Diagnostic[],
): PackLayout[] {
  const { root, files: found, leftOut } = survey;
  const owners = new Map<string, unknown>(leftOut.map((path) => [dirname(join(root, path)), path]));
  for (const [dir, skill] of skills) owners.set(dir, skill);
  const files = found.filter(({ file }) => {
    const owner = nearest(file, root, owners);
    return owner === undefined || owner === root || skills.has(owner);
  });
  // A package.json inside a skill belongs to its scripts.
  const packageJsons = new Map(
    files
      .filter(({ file }) => basename(file) === 'package.json')
      .filter(({ file }) => dirname(file) === root || !nearest(file, root, skills))
      .map(({ file }) => [dirname(file), file]),
  );
  // Far from any skill, a folder named roles is about something else.
  const homes = new Set([dirname(root), root, ...packageJsons.keys()]);
  for (const dir of skills.keys()) homes.add(dirname(dir)).add(dirname(dirname(dir)));

  const packs = new Map<string, PackLayout>();
  const findOwner = (file: string): PackLayout => {
    const dir = nearest(file, root, packageJsons) ?? root;
    const pack = packs.get(dir) ?? { dir, skills: [], roles: [], partials: new Map(), survey, plugins: [] };
    packs.set(dir, pack);
    return pack;
  };
  const isFirst = (real: string): boolean => !taken.has(real) && Boolean(taken.add(real));
  for (const { file, real } of files) {
    const pack = findOwner(file);
    const { dir } = pack;
    const skill = skills.get(nearest(file, root, skills) ?? '');
    const isPage = extname(file) === '.md' && !/^readme\.md$/i.test(basename(file));
    const folder = isPage && homes.has(dirname(dirname(file))) ? basename(dirname(file)) : '';
    const isManifest = packageJsons.get(dir) === file;
    if (!skill && !isManifest && folder !== 'roles' && folder !== 'partials') continue;

    if (real !== file && !isInside(realpathSync(dir), real)) {
      diagnostics.push(unsafeLink(file));
      continue;
    }
    if (isManifest) pack.packageJson = file;
    if (skill?.file === file) {
      if (isFirst(real)) pack.skills.push(skill);
    } else if (skill) {
      if (!isScenario(file)) skill.supportFiles.push(file);
    } else if (folder === 'partials') pack.partials.set(basename(file, '.md'), file);
    else if (folder === 'roles' && isFirst(real)) pack.roles.push(file);
  }
  for (const plugin of survey.plugins) {
    const manifest = join(root, plugin.dir, 'plugin.json');
    if (isInside(root, manifest)) findOwner(manifest).plugins.push(plugin);
  }
  const stocked = [...packs.values()].filter(hasSkillsOrRoles);
  for (const pack of stocked.length > 0 ? stocked : [findOwner(join(root, 'plugin.json'))])
    if (pack.plugins.length === 0) pack.plugins = findUndeclaredPlugin(pack, survey);
  return [...packs.values()];
}

/** In a folder that is one skill, `agents/` and `hooks/` are that skill's own files. */
function findUndeclaredPlugin({ dir, skills, roles }: PackLayout, survey: FolderSurvey): Plugin[] {
  if (skills.length === 1 && skills.every(({ file }) => dirname(file) === dir)) return [];
  const path = routeTo(survey.root, dir) || '.';
  const plugin = readPlugin(path, [], survey.paths, survey.skills);
  // A collection may be laid out as a project is. Beside skills, `.claude/` is for those who work on them.
  if (skills.length + roles.length + plugin.commands.length + plugin.agents.length === 0) {
    const { commands, agents } = readPlugin(posix.join(path, '.claude'), [], survey.paths, survey.skills);
    Object.assign(plugin, { commands, agents });
  }
  const isSkillsOwn = (file: string): boolean =>
    skills.some(
      (skill) => dirname(skill.file) !== dir && isInside(dirname(skill.file), join(survey.root, file)),
    );
  // Beside nothing but skills, a `.mcp.json` is for those who work on the repository.
  const hasPages = plugin.commands.length + plugin.agents.length > 0;
  const serverFiles = plugin.serverFiles.filter((file) => hasPages || basename(file) === 'mcp.json');
  return [
    {
      ...plugin,
      name: basename(dir),
      serverFiles,
      hookFiles: plugin.hookFiles.filter((file) => !isSkillsOwn(file)),
    },
  ];
}

/** By folder. */
function mapSkills({ root, skills, plugins }: FolderSurvey): Map<string, Skill> {
  const pluginOf = new Map(plugins.flatMap(({ name, skills: own }) => own.map((path) => [path, name])));
  return new Map(
    skills.map((path) => {
      const file = join(root, path);
      return [dirname(file), { file, supportFiles: [], plugin: pluginOf.get(path) }];
    }),
  );
}

function nearest(file: string, root: string, dirs: Map<string, unknown>): string | undefined {
  for (let dir = dirname(file); ; dir = dirname(dir)) {
    if (dirs.has(dir)) return dir;
    if (dir === root) return undefined;
  }
}
