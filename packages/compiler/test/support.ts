import { parse } from 'yaml';
import { adapter as claudeCode } from '../../../harness-adapters/claude-code/src/adapter.ts';
import { adapter as codex } from '../../../harness-adapters/codex/src/adapter.ts';
import { adapter as deepseekHarness } from '../../../harness-adapters/deepseek-harness/src/adapter.ts';
import { adapter as kimi } from '../../../harness-adapters/kimi/src/adapter.ts';
import { tempDir } from '../../../tests/support/cli.ts';
import { assembleBundle, compilePack, readPacks } from '../src/index.ts';

export { claudeCode, codex, kimi };
export const adapters = [claudeCode, codex, deepseekHarness, kimi];

export const skillText = (keys = '', body = 'Do it.\n', name = 'ship') =>
  `---\nname: ${name}\ndescription: Use to ship.\n${keys && `${keys}\n`}---\n${body}`;

export function read(files: Record<string, string | Uint8Array>) {
  const { packs, diagnostics } = readPacks([tempDir(files)]);
  return { packs, diagnostics, skill: packs[0]?.skills[0], rules: diagnostics.map(({ rule }) => rule) };
}

export const readSkill = (contents: string | Uint8Array) => read({ 'ship/SKILL.md': contents });

export function bundleOf(packs, adapter) {
  const compiled = packs.map((pack) => compilePack(pack, adapter));
  const bundle = assembleBundle(compiled, adapter, { version: '1.0.0', files: [] });
  const file = (path: string) => bundle.files.find((one) => one.path === path);
  const text = (path: string) => file(path) && Buffer.from(file(path).contents).toString();
  const markdown = (name = 'ship') => {
    const [, yaml, body] = /^---\n([\s\S]*?\n)---\n([\s\S]*)$/.exec(text(`skills/${name}/SKILL.md`));
    return { yaml, keys: parse(yaml), body };
  };
  return {
    ...bundle,
    file,
    text,
    markdown,
    degraded: bundle.manifest.packs.flatMap((pack) => pack.degraded),
  };
}
