// Reads what a pack has besides skills and roles: mcp.json, hooks and instructions.md.
// A part with a fault is left out and named, and the rest is built.
import { join, posix, relative, sep } from 'node:path';
import { isInside } from '@omk-skills/project';
import type { HookManifest, ServerManifest } from '@omk-skills/schema';
import { isMapping } from '@omk-skills/text';
import { applyEdits, type Diagnostic } from '../../diagnostic.ts';
import type { CodeSource, SkillSource } from '../../source.ts';
import { type Partials, parseTemplate } from '../../template/parse.ts';
import type { PackLayout } from '../pack-layout.ts';
import { findHomePaths } from '../plugin/home-paths.ts';
import { isUnder, type Plugin } from '../plugin/plugins.ts';
import { readText } from '../read-text.ts';
import { referToFile } from '../support-file.ts';
import { getSkillHooks, parseHooks, splitSkillHooks } from './hooks.ts';
import { findNeededFiles, listRootedPaths } from './needed-files.ts';
import { type Complain, parseServers } from './servers.ts';

/** Claude Code and Codex cut a hook's answer at 10,000. */
const MAX_INSTRUCTION_BYTES = 9000;

/** `file` is where its author keeps it. */
type HookedSkill = Pick<SkillSource, 'file' | 'frontmatter'>;

/** One plugin of the pack, while it is read. */
interface Folder {
  name: string;
  dir: string;
  /** Its files, from `dir`. */
  paths: string[];
  /** Those that its servers and hooks name. */
  named: string[];
  /** `dir`, from the pack's folder. */
  root: string;
}

export function readCode(
  pack: { dir: string; partials: Partials },
  layouts: PackLayout[],
  skills: HookedSkill[],
  diagnostics: Diagnostic[],
): CodeSource | undefined {
  const reader = new CodeReader(pack.dir, layouts[0]?.survey);
  const plugins = layouts.flatMap((layout) => layout.plugins);
  for (const plugin of plugins) {
    reader.readServers(plugin);
    reader.readHooks(plugin);
    reader.readInstructions(plugin, pack.partials, diagnostics);
  }
  for (const skill of skills.filter(({ frontmatter }) => getSkillHooks(frontmatter)))
    reader.readSkillHooks(skill, plugins);
  return reader.finish();
}

class CodeReader {
  readonly #code: CodeSource = {
    servers: [],
    hooks: [],
    instructions: [],
    files: [],
    sourceFiles: [],
    problems: [],
  };
  readonly #folders = new Map<string, Folder>();
  readonly #packDir: string;
  readonly #survey: { root: string; paths: string[] };

  constructor(packDir: string, survey: PackLayout['survey']) {
    this.#packDir = packDir;
    this.#survey = survey ?? { root: packDir, paths: [] };
  }

  readServers(plugin: Plugin): void {
    for (const { file, json, complain } of this.#readConfigs(plugin, plugin.serverFiles, 'mcpServers'))
      for (const parsed of parseServers(json, complain)) {
        if (asksForSettings(parsed, `The MCP server "${parsed.name}"`, complain)) continue;
        const server = this.#placeServer(
          parsed,
          this.#openFolder(plugin),
          posix.basename(file) === 'mcp.json',
        );
        if (
          lacksProgram(
            [server.command, ...(server.args ?? [])],
            this.#openFolder(plugin),
            `The MCP server "${server.name}"`,
            complain,
          )
        )
          continue;
        const rival = this.#code.servers.find(({ name }) => name === server.name);
        if (!rival) this.#code.servers.push({ ...server, plugin: plugin.name });
        // One plugin may describe a server once for each harness.
        else if (rival.plugin !== plugin.name)
          complain(`The MCP server "${server.name}" is left out for the one in ${rival.plugin}.`, false);
      }
  }

  readHooks(plugin: Plugin): void {
    for (const { json, complain } of this.#readConfigs(plugin, plugin.hookFiles, 'hooks'))
      for (const hook of parseHooks(json, complain)) this.#addHook(hook, this.#openFolder(plugin), complain);
  }

  readSkillHooks({ file, frontmatter }: HookedSkill, plugins: Plugin[]): void {
    const { name } = frontmatter;
    const [owner] = plugins
      .filter(({ dir }) => isInside(join(this.#survey.root, dir), file))
      .sort((a, b) => b.dir.length - a.dir.length);
    const folder = this.#openFolder(
      owner ?? { name, dir: toPosix(relative(this.#survey.root, this.#packDir)) },
    );
    const complain = this.#complainAbout(file);
    for (const hook of splitSkillHooks(getSkillHooks(frontmatter), complain).commands)
      this.#addHook({ ...hook, skill: name }, folder, complain);
  }

  readInstructions({ name, instructions }: Plugin, partials: Partials, diagnostics: Diagnostic[]): void {
    const file = instructions && join(this.#survey.root, instructions);
    const text = file && this.#readText(file);
    if (!file || !text?.trim()) return;
    const bytes = Buffer.byteLength(text);
    if (bytes > MAX_INSTRUCTION_BYTES) {
      this.#complainAbout(file)(
        `The instructions have ${bytes} bytes, and may have ${MAX_INSTRUCTION_BYTES}. Move the detail into a skill.`,
      );
      return;
    }
    const body = parseTemplate({ file, text }, [{ start: 0, end: text.length }], partials, diagnostics);
    this.#code.instructions.push({ plugin: name, text, body });
  }

  finish(): CodeSource | undefined {
    const code = this.#code;
    for (const { dir, paths, named, root } of this.#folders.values())
      for (const path of findNeededFiles(dir, paths, named)) {
        code.files.push(referToFile(posix.join(root, path), join(dir, path)));
        code.sourceFiles.push(join(dir, path));
      }
    return Object.values(code).some((list) => list.length > 0) ? code : undefined;
  }

  /** In Agent Plugins a server starts in the plugin's folder, and in Claude Code in the project's. */
  #placeServer(server: ServerManifest, folder: Folder, startsInPlugin: boolean): ServerManifest {
    if (server.type !== 'stdio') return server;
    const fromRoot = (path: string): string => path.replace(/^\.(?=\/|$)/, '${PLUGIN_ROOT}');
    const follow = (text: string): string => followHomePaths(text, folder, () => '${PLUGIN_ROOT}');
    const command = follow(fromRoot(server.command ?? ''));
    const args = server.args?.map(follow);
    const cwd = server.cwd && fromRoot(server.cwd);
    const inCwd = cwd === undefined ? (startsInPlugin ? '.' : undefined) : listRootedPaths([cwd])[0];
    const named = [
      ...listRootedPaths([command, ...(args ?? []), ...Object.values(server.env ?? {})]),
      ...(inCwd
        ? (args ?? []).flatMap((arg) => [arg, `${arg}.py`].map((path) => posix.join(inCwd, path)))
        : []),
    ].filter((path) => holds(folder, path));
    // Started in its own folder with no file named, as by `npm start`, it may load any.
    if (cwd && inCwd && (named.length === 0 || inCwd !== '.')) named.push(inCwd);
    folder.named.push(...named);
    const root = named.length > 0 ? folder.root : undefined;
    return {
      ...server,
      command,
      args,
      cwd: cwd ?? (root && startsInPlugin ? '${PLUGIN_ROOT}' : undefined),
      root,
    };
  }

  #addHook(hook: HookManifest, folder: Folder, complain: Complain): void {
    if (asksForSettings(hook, `A hook of \`${hook.event}\``, complain)) return;
    const { command, args } = hook.handler;
    const spellRoot = (before: string): string =>
      args || before.split('"').length % 2 === 0 ? '${CLAUDE_PLUGIN_ROOT}' : '"${CLAUDE_PLUGIN_ROOT}"';
    const follow = (text: string): string => followHomePaths(text, folder, spellRoot);
    const handler = { ...hook.handler, command: command && follow(command), args: args?.map(follow) };
    // A skill's hook may count from the bundle's folder, as it did in the first two releases.
    if (
      !hook.skill &&
      lacksProgram(
        [handler.command, ...(handler.args ?? [])],
        folder,
        `A hook of \`${hook.event}\``,
        complain,
      )
    )
      return;
    const named = listRootedPaths([handler.command ?? '', ...(handler.args ?? [])]).filter((path) =>
      holds(folder, path),
    );
    folder.named.push(...named);
    this.#code.hooks.push({
      ...hook,
      handler,
      plugin: folder.name,
      root: named.length > 0 ? folder.root : undefined,
    });
  }

  /** The files, and what the plugin's manifests hold under the key. */
  #readConfigs(
    { declarations }: Plugin,
    paths: string[],
    key: string,
  ): { file: string; json: unknown; complain: Complain }[] {
    const inline = declarations.flatMap(({ file, keys }) =>
      [keys[key]]
        .flat()
        .filter(isMapping)
        .map((json) => ({ file, json })),
    );
    const inFiles = paths.flatMap((file) => {
      const text = this.#readText(join(this.#survey.root, file));
      try {
        return text === undefined ? [] : [{ file, json: JSON.parse(text) }];
      } catch (error) {
        this.#complainAbout(join(this.#survey.root, file))(
          `This is not valid JSON: ${(error as Error).message}.`,
        );
        return [];
      }
    });
    for (const { file } of inline) this.#code.sourceFiles.push(join(this.#survey.root, file));
    return [...inFiles, ...inline].map((config) => ({
      ...config,
      complain: this.#complainAbout(join(this.#survey.root, config.file)),
    }));
  }

  #readText(file: string): string | undefined {
    const found: Diagnostic[] = [];
    const text = readText(file, found);
    if (text === undefined) this.#complainAbout(file)(found[0]?.message ?? 'It cannot be read.');
    this.#code.sourceFiles.push(file);
    return text;
  }

  #complainAbout(file: string): Complain {
    return (message, isFault = true) => void this.#code.problems.push({ file, message, isFault });
  }

  #openFolder({ name, dir: path }: Pick<Plugin, 'name' | 'dir'>): Folder {
    const dir = join(this.#survey.root, path);
    const folder = this.#folders.get(dir) ?? {
      name,
      dir,
      paths: this.#survey.paths
        .filter((one) => isUnder(path, one))
        .map((one) => (path === '.' ? one : one.slice(path.length + 1))),
      named: [],
      root: toPosix(relative(this.#packDir, dir)),
    };
    this.#folders.set(dir, folder);
    return folder;
  }
}

const toPosix = (path: string): string => path.replaceAll(sep, '/') || '.';
const holds = ({ paths }: Folder, path: string): boolean => paths.some((one) => isUnder(path, one));

/** As when a plugin's build was never committed. One path that is there is enough, since the others may be outputs. */
function lacksProgram(
  words: (string | undefined)[],
  folder: Folder,
  title: string,
  complain: Complain,
): boolean {
  const paths = listRootedPaths(words.map((word) => word ?? ''));
  const lacks = paths.length > 0 && !paths.some((path) => holds(folder, path));
  if (lacks) complain(`${title} runs ${paths[0]}, which is not among the pack's files.`);
  return lacks;
}

function asksForSettings(part: object, title: string, complain: Complain): boolean {
  const asks = JSON.stringify(part).includes('${user_config.');
  if (asks)
    complain(
      `${title} needs \`user_config\`, which only Claude Code's own installer asks for. Use a variable.`,
      false,
    );
  return asks;
}

/** Makes a path into a harness's home count from the plugin's folder, where that has the file. */
function followHomePaths(text: string, folder: Folder, spellRoot: (before: string) => string): string {
  const edits = findHomePaths(text, (path) => folder.paths.includes(path)).flatMap(
    ({ start, end, inSource }) =>
      inSource ? [{ start, end, text: `${spellRoot(text.slice(0, start))}/${inSource}` }] : [],
  );
  return applyEdits(text, edits);
}
