import {
  chmodSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { peekConfig, RUN_IF_PRESENT } from '@omk-skills/adapter-kit/install';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { tempDir, writeFiles } from '../support/cli.ts';
import { countCases } from '../support/full.ts';
import { snapshot } from '../support/snapshot.ts';
import { configs } from './support/configs.ts';
import { installer } from './support/in-process.ts';
import { onWindows } from './support/user.ts';

const HOOKS = '.codex/hooks.json';
const PLUGINS = '.kimi-code/plugins/installed.json';
const PATCH = '.dsh/cordis.patch.yml';
const theirGroup = { hooks: [{ type: 'command', command: 'mine' }] };

function homeWith(parent, files) {
  const home = mkdtempSync(join(parent, 'home '));
  for (const [path, config] of Object.entries(files).filter(([, one]) => one)) {
    const real = config.linked && !onWindows ? `dotfiles/${basename(path)}` : path;
    writeFiles(home, { [real]: config.text });
    chmodSync(join(home, real), config.mode);
    mkdirSync(dirname(join(home, path)), { recursive: true });
    if (real !== path) symlinkSync(join(home, real), join(home, path));
  }
  return home;
}

function edit(home, path, change) {
  writeFileSync(join(home, path), change(readFileSync(join(home, path), 'utf8')));
}

it('gives back any home byte for byte, having put our entries last', () => {
  const [parent, { install, uninstall }] = [tempDir(), installer()];
  const property = fc.property(configs, (files) => {
    const home = homeWith(parent, files);
    const before = snapshot(home);
    const theirs = peekConfig(join(home, HOOKS))?.hooks?.Stop ?? [];

    install(home);
    const stop = peekConfig(join(home, HOOKS)).hooks.Stop;
    expect(stop.slice(0, -1)).toEqual(theirs);
    expect(stop.at(-1).hooks[0].command).toContain('omk.cjs');
    expect(peekConfig(join(home, PLUGINS)).plugins.at(-1).id).toBe('omk');
    expect(peekConfig(join(home, PATCH)).at(-1).insert[0].id).toBe('omk');
    for (const [path, config] of Object.entries(files))
      if (config?.linked && !onWindows) expect(lstatSync(join(home, path)).isSymbolicLink()).toBe(true);

    const installed = snapshot(home);
    install(home);
    expect(snapshot(home)).toEqual(installed);
    uninstall(home);
    expect(snapshot(home)).toEqual(before);
  });
  fc.assert(property, { seed: 6, numRuns: countCases(20, 120) });
});

it('keeps exactly the edit that the user made in between', () => {
  const [parent, { install, uninstall }] = [tempDir(), installer()];
  const reword = (text) =>
    text.replaceAll('a, b]', 'changed').replaceAll('# note', '# changed').replaceAll('say ', 'shout ');
  const property = fc.property(configs, (files) => {
    const home = homeWith(parent, files);
    const paths = Object.keys(files).filter((path) => files[path]);
    install(home);
    for (const path of paths) edit(home, path, reword);
    uninstall(home);
    for (const path of paths) expect(readFileSync(join(home, path), 'utf8')).toBe(reword(files[path].text));
  });
  fc.assert(property, { seed: 7, numRuns: countCases(10, 40) });
});

it('recognises our entries after the harness has rewritten its config, and keeps what it added', () => {
  const [home, { install, uninstall }] = [
    tempDir({ [HOOKS]: '// mine\n{}', [PATCH]: '# mine\n[]\n' }),
    installer(),
  ];
  install(home);
  const hooks = peekConfig(join(home, HOOKS));
  hooks.hooks.Stop.push(theirGroup);
  const plugins = peekConfig(join(home, PLUGINS));
  Object.assign(plugins.plugins[0], { enabled: false, updatedAt: 'today' });
  plugins.plugins.push({ id: 'other' });
  const patch = [...peekConfig(join(home, PATCH)), { id: 'other' }];
  writeFiles(home, {
    [HOOKS]: JSON.stringify(hooks),
    [PLUGINS]: JSON.stringify(plugins),
    [PATCH]: stringify(patch),
  });

  const rewritten = snapshot(home);
  install(home);
  expect(snapshot(home)).toEqual(rewritten);
  uninstall(home);
  expect(peekConfig(join(home, HOOKS))).toEqual({ hooks: { Stop: [theirGroup] } });
  expect(peekConfig(join(home, PLUGINS))).toEqual({ version: 1, plugins: [{ id: 'other' }] });
  expect(readFileSync(join(home, PATCH), 'utf8')).toBe('- id: other\n');
});

it('keeps what the user put inside our group or our row', () => {
  const [home, { install, uninstall }] = [tempDir(), installer()];
  install(home);
  const hooks = peekConfig(join(home, HOOKS));
  hooks.hooks.Stop[0].hooks.push(...theirGroup.hooks);
  writeFiles(home, { [HOOKS]: JSON.stringify(hooks, null, 2) });
  edit(home, PATCH, (text) => `${text}    - id: mine\n      name: mine\n`);
  uninstall(home);
  expect(peekConfig(join(home, HOOKS))).toEqual({ hooks: { Stop: [theirGroup] } });
  expect(peekConfig(join(home, PATCH))).toEqual([{ insert: [{ id: 'mine', name: 'mine' }] }]);
});

it('never leaves a patch file with only comments, which would stop DeepSeek Harness', () => {
  const [home, { install, uninstall }] = [tempDir(), installer()];
  install(home);
  edit(home, PATCH, (text) => `# mine\n${text}`);
  uninstall(home);
  expect(readFileSync(join(home, PATCH), 'utf8')).toBe('# mine\n[]\n');
});

it("leaves Codex's entries as they are, and where they are, through an upgrade under another Node", () => {
  const home = tempDir();
  installer().install(home);
  const hooks = peekConfig(join(home, HOOKS));
  hooks.hooks.Stop.push(theirGroup);
  const text = JSON.stringify(hooks, null, 3);
  writeFiles(home, { [HOOKS]: text });
  installer({ 'roles/new.md': '---\nname: new\ndescription: New.\n---\nNew.' }).install(home, {
    node: '/other/node',
  });
  expect(readFileSync(join(home, HOOKS), 'utf8')).toBe(text);
  expect(snapshot(home)).toHaveProperty(['.codex/agents/omk-new.toml']);
});

it('writes commands without sh, and a file URL for the plugin, on Windows', () => {
  const home = tempDir();
  installer().install(home, { platform: 'win32' });
  expect(JSON.stringify(snapshot(home))).not.toMatch(/\/bin\/sh|node\.sh/);
  expect(peekConfig(join(home, HOOKS)).hooks.Stop[0].hooks[0].command).toBe(
    `node -e "${RUN_IF_PRESENT}" "${join(home, '.codex/skills/omk/omk.cjs')}" hook`,
  );
  expect(parse(readFileSync(join(home, PATCH), 'utf8'))[0].insert[0].name).toMatch(/^file:\/\/\//);
});
