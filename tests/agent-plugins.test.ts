import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { omkSkills, tempDir } from './support/cli.ts';
import { desk, WHOLE_PACK } from './support/whole-pack.ts';

/** The folder that has the specification's own plugin.schema.json and mcp.schema.json. */
const SCHEMAS = process.env.OMK_AGENT_PLUGINS_SCHEMAS;
const WORKFLOW = `---
name: fix
description: Fixes.
workflow:
  start: working
  checks: [{ name: ok, run: node -e 0 }]
  phases:
    working: { next: [done] }
    done: { final: true, requires: [{ checks-pass: [ok] }] }
---
Fix it.
`;

function build() {
  const mcpServers = {
    desk,
    plain: { command: 'npx', args: ['x'] },
    tool: { command: '/opt/tool' },
    wiki: { type: 'http', url: 'https://example.com/mcp', headers: { 'X-Team': 'a' } },
    secret: { url: 'https://example.com/mcp', headers: { Authorization: '${TOKEN}' } },
    open: { url: 'http://example.com/mcp' },
  };
  const cwd = tempDir({
    ...WHOLE_PACK,
    'skills/fix/SKILL.md': WORKFLOW,
    'mcp.json': JSON.stringify({ mcpServers }),
  });
  const { stdout, stderr, status } = omkSkills(
    ['build', '.', '--harness', 'agent-plugins', '--name', 'acme'],
    { cwd },
  );
  expect(status, stderr).toBe(0);
  const dir = join(cwd, 'dist/agent-plugins');
  return { dir, stdout, read: (path) => readFileSync(join(dir, path), 'utf8') };
}

test('the bundle has only the keys and commands that the format allows, and the build names what it lacks', () => {
  const { dir, stdout, read } = build();
  const plugin = JSON.parse(read('plugin.json'));
  expect(plugin).toMatchObject({
    $schema: 'https://agent-plugins.org/schemas/1.0.0/plugin.schema.json',
    name: 'acme',
    version: '1.0.0',
  });
  expect([
    '$schema',
    'name',
    'version',
    'description',
    'author',
    'homepage',
    'repository',
    'license',
  ]).toEqual(expect.arrayContaining(Object.keys(plugin)));
  const runner = (name) => ({
    type: 'stdio',
    command: 'node',
    args: ['${PLUGIN_ROOT}/runtime/pack-code.cjs', 'server', name],
    env: {},
  });
  expect(JSON.parse(read('mcp.json'))).toEqual({
    $schema: 'https://agent-plugins.org/schemas/1.0.0/mcp.schema.json',
    mcpServers: {
      desk: runner('desk'),
      plain: { type: 'stdio', command: 'npx', args: ['x'], env: {} },
      tool: runner('tool'),
      wiki: { type: 'streamable-http', url: 'https://example.com/mcp', headers: { 'X-Team': 'a' } },
    },
  });
  expect(readdirSync(join(dir, 'skills'))).toEqual(['cancel', 'fix', 'guard', 'ship', 'tidy']);
  for (const lost of [
    'server secret',
    'server open',
    'PreToolUse hook',
    'instructions.md',
    'nothing holds its loop',
  ])
    expect(stdout).toContain(lost);
});

test('a workflow says that nothing holds its loop, and its gates still judge', () => {
  const { dir, read } = build();
  expect(read('skills/fix/SKILL.md')).toContain("nothing holds this workflow's loop");
  const options = {
    cwd: tempDir(),
    env: { HOME: tempDir(), PATH: process.env.PATH },
    encoding: 'utf8',
  } as const;
  spawnSync('git', ['init', '-q'], options);
  const omk = (...args) =>
    spawnSync(process.execPath, [join(dir, 'omk.cjs'), '--session', 'agent-plugins', ...args], options)
      .status;
  expect([omk('start', 'fix', 'it'), omk('phase', 'done'), omk('verify'), omk('phase', 'done')]).toEqual([
    0, 1, 0, 0,
  ]);
});

test.skipIf(!SCHEMAS)("it is valid against the specification's schemas, in OMK_AGENT_PLUGINS_SCHEMAS", () => {
  const { read } = build();
  for (const name of ['plugin', 'mcp']) {
    const validate = new Ajv2020().compile(
      JSON.parse(readFileSync(join(SCHEMAS, `${name}.schema.json`), 'utf8')),
    );
    expect(validate(JSON.parse(read(`${name}.json`))), JSON.stringify(validate.errors)).toBe(true);
  }
});
