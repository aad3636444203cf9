import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type PackSource, remember } from '@omk-skills/compiler';
import { readText } from '@omk-skills/compiler/files';
import { routeTo } from '@omk-skills/project';
import type { Project } from './project.ts';

export interface ShippedText {
  file: string;
  text: string;
  /** Whether it is written for the model to read, and not for a program. */
  isProse: boolean;
  /** It is a test, or a test's data. */
  isTest?: boolean;
}

const BINARY = /\.(?:png|jpe?g|gif|webp|ico|pdf|zip|gz|tgz|woff2?|ttf|otf|mp[34]|wasm|docx|xlsx|pptx)$/i;

const TEST_FOLDERS = ['test', 'tests', '__tests__', 'testdata', 'fixtures', '__fixtures__', '__mocks__'];
const TEST_FILE = /^test_|[._](?:test|spec)\.\w+$/;

/** For a path from a skill's or a plugin's folder, whose own name says nothing. */
export function isTestPath(path: string): boolean {
  const folders = path.toLowerCase().split(/[\\/]/);
  const name = folders.pop() ?? '';
  return TEST_FILE.test(name) || folders.some((folder) => TEST_FOLDERS.includes(folder));
}

/** Whether a file of this name, at a pack's root, goes into its tarball. */
export const isNotice = (name: string): boolean => /^(readme|licen[cs]e|notice|changelog)\b/i.test(name);

/** What a pack's tarball has for people and for npm. No model reads it. */
export function readNotices({ dir, packageJson }: PackSource): ShippedText[] {
  if (!packageJson) return [];
  const notices = readdirSync(dir)
    .filter(isNotice)
    .map((name) => join(dir, name));
  return [packageJson, ...notices]
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile())
    .map((file) => ({ file, text: readText(file, []) ?? '', isProse: false }));
}

/** Every text that goes out with the packs and the plugins. */
export const shippedTexts = remember(({ skills, roles, packs, plugins }: Project): ShippedText[] => {
  const prose = [
    ...skills,
    ...roles,
    ...packs.flatMap(({ partials }) => [...partials.values()]),
    ...plugins.pages,
  ];
  const json = [
    ...[...plugins.manifests, ...plugins.hookFiles].map((one) => one.json),
    ...plugins.serverFiles,
  ];
  const inSkills = skills.flatMap(({ file, supportFiles }) =>
    supportFiles.map(({ path }) => ({ file: join(dirname(file), path), path })),
  );
  const alreadyRead = new Set([...prose, ...json].map(({ file }) => file));
  const ofCode = packs.flatMap(({ dir, code }) =>
    (code?.sourceFiles ?? []).map((file) => ({ file, path: routeTo(dir, file) })),
  );
  const paths = new Map(
    [...ofCode, ...inSkills, ...plugins.otherFiles].map(({ file, path }) => [file, path]),
  );
  const beside = [...paths]
    .filter(([file]) => !BINARY.test(file) && !alreadyRead.has(file))
    .map(([file, path]) => ({
      file,
      text: readText(file, []) ?? '',
      isProse: /\.mdx?$/i.test(file),
      isTest: isTestPath(path),
    }));
  return [
    ...prose.map(({ file, text }) => ({ file, text, isProse: true })),
    ...json.map(({ file, text }) => ({ file, text, isProse: false })),
    ...beside,
  ];
});
