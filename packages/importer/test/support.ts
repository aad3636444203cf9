import { adapter as claudeCode } from '@omk-skills/adapter-claude-code';
import { adapter as codex } from '@omk-skills/adapter-codex';
import { adapter as deepseekHarness } from '@omk-skills/adapter-deepseek-harness';
import { adapter as kimi } from '@omk-skills/adapter-kimi';
import { parse } from 'yaml';
import { planImport } from '../src/index.ts';

export const skill = (name, body = 'Do it.\n', keys = '') =>
  `---\nname: ${name}\ndescription: Use for ${name}.\n${keys}---\n${body}`;

export function imported(files, options = {}) {
  const input = Object.entries(files).map(([path, text]) => ({
    path,
    executable: path.endsWith('.sh'),
    size: text.length,
    read: () => Buffer.from(text),
  }));
  const adapters = [claudeCode, codex, deepseekHarness, kimi];
  const plan = planImport(input, {
    rootName: 'input',
    packName: 'pack',
    adapters,
    knownPacks: [],
    ...options,
  });
  const text = (path) => Buffer.from(plan.files.find((file) => file.path === path).contents).toString();
  const parts = (path) => /^---\n(.*?)\n---\n(.*)$/s.exec(text(path));
  return {
    ...plan,
    paths: plan.files.map(({ path }) => path).sort(),
    said: plan.notes
      .map(({ kind, path, line, message }) => `${kind} ${path}${line ? `:${line}` : ''} ${message}`)
      .join('\n'),
    text,
    keys: (path) => parse(parts(path)[1]),
    body: (path) => parts(path)[2],
  };
}
