import {
  cargoChecks,
  cmakeChecks,
  dotnetChecks,
  GRADLE_SETTINGS,
  goChecks,
  gradleChecks,
  mavenChecks,
} from './compiled.ts';
import { type Folder, mentions } from './files.ts';
import { type Found, scriptChecks } from './found.ts';
import { denoChecks, isWorkspaceMember, packageChecks } from './javascript.ts';
import { phpChecks } from './php.ts';
import { pythonChecks } from './python.ts';
import { rubyChecks } from './ruby.ts';
import { justRecipes, makeTargets, packageScripts } from './scripts.ts';

export interface Ecosystem {
  find(folder: Folder): Found[];
  /** Whether the root's checks of this ecosystem already take in a subfolder's check. */
  covers?(root: Folder, path: string, check: Found): boolean;
  /** A task runner: asked only while nothing above it runs tests. If it does, nothing below it is asked. */
  wrapsOthers?: true;
}

const TASKS = [['build'], ['lint'], ['test', 'check']];

export const ECOSYSTEMS: Ecosystem[] = [
  {
    find: packageChecks,
    covers: (root, path, { name }) => packageScripts(root).has(name) && isWorkspaceMember(root, path),
  },
  { find: cargoChecks, covers: (root) => mentions(root, ['Cargo.toml'], /^\[workspace\b/m) },
  { find: goChecks, covers: (root) => root.exists('go.work') },
  { find: pythonChecks, covers: (root, _, { name }) => name === pythonChecks(root)[0]?.name },
  { find: (folder) => scriptChecks('make', makeTargets(folder), TASKS), wrapsOthers: true },
  { find: (folder) => scriptChecks('just', justRecipes(folder), TASKS), wrapsOthers: true },
  { find: mavenChecks, covers: (root) => mentions(root, ['pom.xml'], /<module>|<subproject>/) },
  { find: gradleChecks, covers: (root) => GRADLE_SETTINGS.some(root.exists) },
  { find: dotnetChecks, covers: (root) => root.list('.').some((name) => /\.slnx?$/.test(name)) },
  { find: phpChecks },
  { find: rubyChecks },
  { find: denoChecks, covers: () => true },
  { find: cmakeChecks, covers: () => true },
];
