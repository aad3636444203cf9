import { join, posix } from 'node:path';
import type { Diagnostic } from '@omk-skills/compiler/diagnostics';
import { readFrontmatter, readText } from '@omk-skills/compiler/files';
import {
  type FolderSurvey,
  isUnder,
  type Manifest,
  type Plugin,
  readPlugin,
} from '@omk-skills/compiler/survey';
import type { Body } from './body.ts';
import { type JsonFile, readJsonFile } from './json-file.ts';

/** An agent or a command. */
export interface Page extends Body {
  kind: 'agent' | 'command';
  /** Absent when the frontmatter could not be read. */
  keys?: Record<string, unknown>;
}

/** What a harness loads of a plugin besides its skills, as it is written. */
export interface PluginParts {
  manifests: { root: string; manifest: Manifest; json: JsonFile }[];
  /** `dir` is the plugin's folder. */
  hookFiles: { dir: string; json: JsonFile }[];
  serverFiles: JsonFile[];
  pages: Page[];
  /** What its hooks run, and what its skills share. `path` is from the plugin's folder. */
  otherFiles: { file: string; path: string }[];
}

const OTHER_FOLDERS = ['hooks', 'scripts', 'bin', 'references', 'shared'];

export function readPluginParts(surveys: FolderSurvey[], diagnostics: Diagnostic[]): PluginParts {
  const plugins = surveys.flatMap((survey) =>
    listPlugins(survey).map((one) => ({ ...one, root: survey.root, paths: survey.paths })),
  );
  return {
    manifests: surveys.flatMap(({ root, manifests, paths }) =>
      manifests
        .filter(({ file }) => paths.includes(file))
        .map((manifest) => ({ root, manifest, json: readJsonFile(join(root, manifest.file)) })),
    ),
    hookFiles: plugins.flatMap(({ root, dir, hookFiles }) =>
      hookFiles.map((path) => ({ dir: join(root, dir), json: readJsonFile(join(root, path)) })),
    ),
    serverFiles: plugins.flatMap(({ root, serverFiles }) =>
      serverFiles.map((path) => readJsonFile(join(root, path))),
    ),
    pages: plugins.flatMap(({ root, agents, commands }) => [
      ...agents.flatMap((path) => readPage('agent', join(root, path), diagnostics)),
      ...commands.flatMap(({ path }) => readPage('command', join(root, path), diagnostics)),
    ]),
    otherFiles: plugins.flatMap(({ root, dir, paths }) => {
      const folders = OTHER_FOLDERS.map((name) => posix.join(dir, name));
      return paths
        .filter((path) => folders.some((one) => isUnder(one, path)))
        .map((path) => ({ file: join(root, path), path: posix.relative(dir, path) }));
    }),
  };
}

/** A plugin needs no manifest, but a folder that is one skill is no plugin. */
function listPlugins({ plugins, paths, skills }: FolderSurvey): Plugin[] {
  if (plugins.length > 0 || skills.some((file) => !file.includes('/'))) return plugins;
  return [readPlugin('.', [], paths, skills)];
}

function readPage(kind: Page['kind'], file: string, diagnostics: Diagnostic[]): Page[] {
  const text = readText(file, diagnostics);
  if (text === undefined) return [];
  const found: Diagnostic[] = [];
  const head = readFrontmatter(file, text, found);
  // A harness takes a page with no frontmatter, and itself quotes a value with a colon.
  const errors = found.filter(({ rule, severity }) => severity === 'error' && rule !== 'frontmatter-missing');
  diagnostics.push(...errors);
  const bodyOffset = head?.bodyOffset ?? 0;
  const keys = errors.length > 0 ? undefined : (head?.value ?? {});
  return [{ kind, file, text, keys, bodyOffset }];
}
