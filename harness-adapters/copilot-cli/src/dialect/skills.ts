import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '@omk-skills/adapter-kit/basics';
import { asRecord, BUNDLE_PATHS, skillPaths, splitCompiledSkill } from '@omk-skills/adapter-kit/basics';
import { ID } from '../capabilities.ts';

const EXPANSION =
  /^The user explicitly invoked [^\n]*\n+<skill-context name="([a-z0-9-]+)">\nBase directory for this skill: ([^\n]+)\n(.*)<\/skill-context>\s*$/s;
const FILE_LIST = /^\s*Related files\b.*(?:\n {2}.*)*/;

interface SlashSkill {
  name: string;
  /** What the user typed, in the form that means our skill under any name. */
  command: string;
  /** Copilot took it from our build for another harness. */
  isForeign: boolean;
}

/** For `/name task`, a hook sees only the skill's text. Undefined unless that is one of our skills. */
export function parseSlashSkill(prompt: string): SlashSkill | undefined {
  const [, name, dir = '', expanded = ''] = EXPANSION.exec(prompt) ?? [];
  const bundle = join(dir, '..', '..');
  if (!name || !existsSync(join(bundle, BUNDLE_PATHS.launcher))) return undefined;
  const { body } = splitCompiledSkill(readFileSync(join(dir, 'SKILL.md'), 'utf8'));
  const { harness } = asRecord(readFileSync(join(bundle, BUNDLE_PATHS.manifest), 'utf8'));
  return { name, command: `$${name} ${extractTask(expanded, body)}`.trim(), isForeign: harness !== ID };
}

/** The task stands in the place of each `$ARGUMENTS`, or else after the body. */
function extractTask(expanded: string, body: string): string {
  const text = expanded.replaceAll('\r\n', '\n').replace(FILE_LIST, '').trim();
  const parts = body.trim().split('$ARGUMENTS');
  const [first = ''] = parts;
  // With `$1` in the body, which only an author's own choice puts there, the task is in pieces.
  if (!text.startsWith(first)) return '';
  if (parts.length === 1) return text.slice(first.length).replace(/^\s*ARGUMENTS: /, '');
  const length = (text.length - parts.join('').length) / (parts.length - 1);
  return text.slice(first.length, first.length + length);
}

/** Copilot prefers a project's `.claude/skills` to the user's own folder, and `.github/skills` to both. */
export function isHiddenByClaudeBuild(name: string, { COPILOT_PROJECT_DIR }: Environment): boolean {
  if (!COPILOT_PROJECT_DIR || !/^[a-z0-9-]+$/.test(name)) return false;
  const file = (folder: string): string =>
    join(COPILOT_PROJECT_DIR, folder, 'skills', 'omk', skillPaths(name).markdown);
  if (!existsSync(file('.claude')) || existsSync(file('.github'))) return false;
  const { frontmatter } = splitCompiledSkill(readFileSync(file('.claude'), 'utf8'));
  // Copilot refuses such a call itself.
  return !/^disable-model-invocation: true$/m.test(frontmatter);
}
