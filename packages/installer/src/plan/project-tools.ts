// Keeps the files that we put into a project from failing its own formatters and linters.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { OutputFile } from '@omk-skills/adapter-kit/build';
import { MAIN_PLUGIN, PROJECT_PLUGIN } from '@omk-skills/bundle';
import { readIfFile, TOOL_OPT_OUTS } from '@omk-skills/project/storage';

// ESLint warns of an `eslint-disable` that silences nothing, so the file gets a rule that it is sure to break.
const NOTICE = `/* eslint-disable */
/* eslint max-lines: [2, 1] */
// biome-ignore-all lint: written by omk-skills
// biome-ignore-all format: written by omk-skills
// biome-ignore-all assist: written by omk-skills
// @ts-nocheck
// prettier-ignore
`;

/** For a script of ours. Prettier's comment covers only its first statement. */
export function addOptOutComments(file: OutputFile): OutputFile {
  if (!/\.[cm]?[jt]s$/.test(file.path)) return file;
  const code = Buffer.from(file.contents).toString();
  return { ...file, contents: code.replace(/^(#!.*\n)?/, (shebang) => shebang + NOTICE) };
}

interface Installed {
  base: string;
  /** These are all from `base`. */
  plugin: string;
  paths: string[];
  recorded: Record<string, string>;
}

/** The tools' settings for the plugin's folder, and for each other folder that has the plugin's name. */
export function listOptOutFiles({ base, plugin, paths, recorded }: Installed): OutputFile[] {
  const named = paths
    .filter((path) => plugin !== '.' && !path.startsWith(`${plugin}/`))
    .map((path) => posix.dirname(path))
    .filter((folder) => [MAIN_PLUGIN, PROJECT_PLUGIN].includes(posix.basename(folder)));
  const files = [...new Set([plugin, ...named])].flatMap((folder) =>
    Object.entries(TOOL_OPT_OUTS).map(([name, text]) => ({
      path: posix.join(folder, name),
      contents: `${text}\n`,
    })),
  );
  // Where the plugin shares its folder, the user's own settings stay.
  return files.filter(({ path }) => Object.hasOwn(recorded, path) || !existsSync(join(base, path)));
}

/** Files that the project's own formatter has been over. */
const STYLE_SAMPLES = ['biome.json', 'biome.jsonc', 'package.json', '.prettierrc.json', '.prettierrc'];
const LINE_WIDTH = 80;
const LIST_OF_VALUES = /^(.*\[)\n((?:[ \t]+[^\s[\]{}].*[^[{\n]\n)+)[ \t]*(\],?)$/gm;

/** For JSON outside our folders, which can opt out of nothing: as Prettier and Biome would write it there. */
export function formatProjectJson(value: unknown, project: string): string {
  const indents = STYLE_SAMPLES.map(
    (name) => /^[ \t]+(?=")/m.exec(readIfFile(join(project, name)) ?? '')?.[0],
  );
  const text = JSON.stringify(value, null, indents.find(Boolean) ?? 2);
  const folded = text.replace(LIST_OF_VALUES, (list, opening: string, items: string, closing: string) => {
    const line = opening + items.trim().replace(/\n[ \t]+/g, ' ') + closing;
    return line.replaceAll('\t', '  ').length <= LINE_WIDTH ? line : list;
  });
  return `${folded}\n`;
}
