import { posix } from 'node:path';
import type { Document, Kind } from '../types.ts';

const FOLDER_KINDS = new Map<string, Kind | 'prompt'>([
  ['skills', 'skill'],
  ['skill', 'skill'],
  ['commands', 'command'],
  ['command', 'command'],
  ['agents', 'role'],
  ['agent', 'role'],
  ['subagents', 'role'],
  ['roles', 'role'],
  ['prompts', 'prompt'],
]);
/** What is under these is about the collection, and no part of it. */
const ASIDE = /^(docs?|tests?|__tests__|fixtures|__fixtures__|testdata|partials)$/;
const PROJECT_FILE = /^(readme|changelog|contributing|licen[cs]e|notice)\b/i;
/** Among commands and roles, `changelog.md` and `readme-writer.md` are two more of them. */
const PROJECT_FILE_AMONG_ENTRIES = /^(?:(?:README|CHANGELOG|CONTRIBUTING|LICEN[CS]E|NOTICE)\b|[Rr]eadme\.)/;
const SHOUTED = /^[A-Z][A-Z_-]+\.md$/;
const KIND_SUFFIX = /\.(agent|prompt|skill)$/;

/** `commands/skill.md` is a command named `skill`. */
export function isSkillFile(path: string): boolean {
  const [folder = '', file = ''] = `./${path}`.split('/').slice(-2);
  return (
    file === 'SKILL.md' ||
    (file.toLowerCase() === 'skill.md' && !FOLDER_KINDS.has(folder) && !ASIDE.test(folder))
  );
}

/** `skills/test/SKILL.md` and `commands/docs/write.md` belong to the collection; `tests/skills/…` does not. */
export function isAside(path: string): boolean {
  const folders = path.split('/').slice(0, isSkillFile(path) ? -2 : -1);
  return ASIDE.test(folders.find((folder) => ASIDE.test(folder) || FOLDER_KINDS.has(folder)) ?? '');
}

export function mayBeLooseEntry(path: string, { kind = 'skill' }: FolderHint): boolean {
  const file = posix.basename(path);
  const projectFile = kind === 'skill' ? PROJECT_FILE : PROJECT_FILE_AMONG_ENTRIES;
  return /\.md$/i.test(file) && !projectFile.test(file) && !SHOUTED.test(file) && !isAside(path);
}

interface FolderHint {
  kind?: Kind | 'prompt';
  label: string;
  /** Too far below a folder of roles to be one by its place alone. */
  isBelowRoles?: boolean;
}

/** What the folders above a loose file say that it is, and its name there: `commands/git/push.md` is `git-push`. */
export function readFolderHint(path: string, rootName: string): FolderHint {
  const folders = [rootName, ...path.split('/').slice(0, -1)];
  const stem = posix.basename(path).slice(0, -'.md'.length);
  const label = stem.replace(KIND_SUFFIX, '');
  const suffix = KIND_SUFFIX.exec(stem)?.[1];
  if (suffix) return { kind: suffix === 'prompt' ? 'command' : FOLDER_KINDS.get(suffix), label };
  const at = folders.findLastIndex((folder) => FOLDER_KINDS.has(folder));
  const kind = FOLDER_KINDS.get(folders[at] ?? '');
  const between = folders.slice(at + 1);
  if (kind === 'command') return { kind, label: [...between, label].join('-') };
  // Deeper down, a file may as well be a skill's or a role's reference text.
  return between.length === 0 || (kind === 'role' && between.length === 1)
    ? { kind, label }
    : { label, isBelowRoles: kind === 'role' };
}

/** Where its place does not settle what a file is, its contents do. */
export function classifyFile(
  { keys, text }: Document,
  { kind, isBelowRoles }: FolderHint,
  placeholders: string[],
): Kind | undefined {
  if (kind === 'prompt') return placeholders.some((one) => text.includes(one)) ? 'command' : 'role';
  if (kind) return kind;
  if (!keys.name || !keys.description) return undefined;
  return keys.tools || isBelowRoles ? 'role' : 'skill';
}
