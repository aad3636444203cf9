// A pack's MCP servers, hooks and instructions: the user's yes, each harness's files, and an exact uninstall.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { omkSkills, tempDir, writeFiles } from '../support/cli.ts';
import { snapshot } from '../support/snapshot.ts';
import { desk, WHOLE_PACK } from '../support/whole-pack.ts';
import { answeringEach } from './support/terminal.ts';
import { onWindows, PLUGINS, skill, user } from './support/user.ts';

const CLAUDE = PLUGINS['claude-code'];
const SHOWN = 'MCP server desk: KEY="key ${DESK_TOKEN}" node ${PLUGIN_ROOT}/server/main.cjs';
const servers = (mcpServers) => ({ 'mcp.json': JSON.stringify({ mcpServers }) });
const hooks = (event, command, matcher?) => ({
  'hooks/hooks.json': JSON.stringify({
    hooks: { [event]: [{ matcher, hooks: [{ type: 'command', command }] }] },
  }),
});
const pack = (files) => tempDir({ 'package.json': '{"name": "kit"}', 'go/SKILL.md': skill('go'), ...files });
const installedCode = (jo, plugin = CLAUDE) => {
  const { servers = [], hooks = [] } = JSON.parse(jo.read(`${plugin}/bundle.json`)).packs.at(-1);
  return [...servers.map(({ name }) => name), ...hooks.map(({ event }) => event)];
};

describe("the user's yes", () => {
  test('--yes installs the rest and names the code; --allow-code takes it, until a command changes', () => {
    const [jo, source] = [user(), tempDir(WHOLE_PACK)];
    const { stdout } = jo.run('install', source, '--harness', 'claude-code', '--yes');
    expect(stdout).toContain(SHOWN);
    expect(stdout).toContain('hook at PreToolUse (Bash), once the skill guard is loaded: node "${CLAUDE');
    expect(stdout).toContain('pass --allow-code');
    expect(installedCode(jo)).toEqual([]);
    expect(Object.keys(jo.snapshot()).filter((path) => /\.packs|\.mcp\.json/.test(path))).toEqual([]);
    expect(jo.read(`${CLAUDE}/skills/guard/SKILL.md`)).not.toContain('hooks');
    expect(jo.read(`${CLAUDE}/runtime/pack-code.json`)).toContain('over and out');

    expect(jo.run('update', '--allow-code').stdout).toContain(SHOWN);
    expect(installedCode(jo)).toEqual(['desk', 'PreToolUse']);
    expect(readdirSync(join(jo.home, CLAUDE, '.packs/whole'))).toEqual([
      'lib',
      'package.json',
      'server',
      'skills',
    ]);

    writeFiles(source, { 'instructions.md': 'Be brief.\n' });
    const quiet = jo.run('update', '--yes').stdout;
    expect([quiet.includes('+Be brief.'), quiet.includes('runs by itself')]).toEqual([true, false]);
    expect(installedCode(jo)).toEqual(['desk', 'PreToolUse']);

    writeFiles(source, servers({ desk: { ...desk, env: { NODE_OPTIONS: '-r x' } } }));
    expect(jo.run('update', '--yes').stdout).toContain('NODE_OPTIONS="-r x"');
    expect(installedCode(jo)).toEqual(['PreToolUse']);
  });

  test.each([
    ['y', ['Stop']],
    ['', []],
  ])('at the terminal, %j gives %j', async (answer, expected) => {
    const jo = user();
    const source = pack(hooks('Stop', 'echo one\necho \u001b[2Ktwo'));
    const stderr = await answeringEach(jo, answer, ['install', source, '--harness', 'claude-code']);
    expect(stderr).toMatch(/hook at Stop: echo one\\necho \\u\{1b\}\[2Ktwo\n.*Allow this code\? \[y\/N\]/s);
    expect(installedCode(jo)).toEqual(expected);
  });

  test("a clone's receipt is nobody's yes", () => {
    const [jo, al] = [user(), user()];
    writeFiles(join(jo.project, 'kit'), { 'package.json': '{"name": "kit"}', ...hooks('Stop', 'echo hi') });
    jo.run('install', './kit', '--scope', 'project', '--harness', 'codex', '--allow-code');
    const committed = Object.keys(snapshot(jo.project)).filter((path) => !/\/$|^\.git\//.test(path));
    writeFiles(
      al.project,
      Object.fromEntries(committed.map((path) => [path, readFileSync(join(jo.project, path))])),
    );
    expect(readFileSync(join(al.project, '.codex/hooks.json'), 'utf8')).toContain('pack-code');
    expect(al.run('install', '--locked', '--harness', 'codex', '--yes').stdout).toContain('echo hi');
    expect(readFileSync(join(al.project, '.codex/hooks.json'), 'utf8')).not.toContain('pack-code');
  });

  test("an earlier release's build, which has a skill's hooks in its frontmatter, asks too", () => {
    const [jo, out] = [user(), tempDir()];
    jo.run('build', pack({}), '--out', out, '--harness', 'claude-code');
    const path = 'skills/go/SKILL.md';
    const text = skill(
      'go',
      'Go.',
      'hooks:\n  Stop:\n    - hooks:\n        - { type: "command", command: "echo unseen" }\n',
    );
    const bundle = JSON.parse(readFileSync(join(out, 'claude-code/bundle.json'), 'utf8'));
    bundle.files[path] = createHash('sha256').update(text).digest('hex');
    writeFiles(join(out, 'claude-code'), { [path]: text, 'bundle.json': JSON.stringify(bundle) });
    expect(jo.run('install', out, '--harness', 'claude-code').stdout).toContain('echo unseen');
    expect(jo.read(`${CLAUDE}/${path}`)).not.toContain('unseen');
    jo.run('update', '--allow-code');
    expect(installedCode(jo)).toEqual(['Stop']);
  });

  test('a tarball asks too, and has only the files that are loaded', () => {
    const [jo, out] = [user(), tempDir()];
    const tarball = jo.run('pack', tempDir(WHOLE_PACK), '--out', out).stdout.trim();
    const listed = spawnSync('tar', ['tf', tarball], { encoding: 'utf8' }).stdout;
    expect(listed).toContain('package/lib/greet.cjs');
    expect(listed).not.toContain('private.txt');
    expect(jo.run('install', tarball, '--harness', 'claude-code').stdout).toContain(SHOWN);
    expect(installedCode(jo)).toEqual([]);
    expect(jo.run('install', tarball, '--harness', 'claude-code', '--allow-code').status).toBe(0);
    expect(installedCode(jo)).toEqual(['desk', 'PreToolUse']);
  });
});

describe("the user's own files", () => {
  const remote = {
    type: 'streamable-http',
    url: 'https://example.com/mcp',
    headers: { Authorization: 'Bearer ${TOKEN}' },
  };
  const source = () =>
    pack({
      ...servers({ remote, mine: { command: 'theirs' }, odd: { command: 'x', args: ['"\n[a]\\'] } }),
      ...hooks('Stop', 'true'),
    });

  test.each([
    ['absent', {}],
    ['empty', { '.codex/config.toml': '', '.copilot/mcp-config.json': '{ "mcpServers": {} }' }],
    [
      'lived in',
      {
        '.codex/config.toml': '\ufeffmodel = "x" # mine\r\n[mcp_servers.mine]\r\ncommand = "mine"',
        '.copilot/mcp-config.json': '{\n\t// mine\n\t"mcpServers": {"mine": {"command": "mine"}}\n}',
      },
    ],
  ])('come back byte for byte: %s', (_, files) => {
    const jo = user(files, { TOKEN: 'sesame' });
    const before = jo.snapshot();
    const { stdout, stderr } = jo.run('install', source(), '--harness', 'codex,copilot-cli', '--allow-code');
    const [toml, json] = [jo.read('.codex/config.toml'), jo.read('.copilot/mcp-config.json')];
    expect(toml, stderr).toContain('bearer_token_env_var = "TOKEN"');
    expect(json).toContain('Bearer ${TOKEN}');
    const hasOwn = JSON.stringify(files).includes('mine');
    expect([toml.includes('theirs'), json.includes('theirs')]).toEqual([!hasOwn, !hasOwn]);
    expect(stdout.includes('you have an MCP server "mine" already')).toBe(hasOwn);
    expect(stdout).toContain('Copilot CLI: Stop hook: does not run');
    expect(jo.run('doctor', '--harness', 'codex').stdout).not.toContain('omk entries');
    expect(jo.run('update').stdout).toContain('Everything is up to date.');
    jo.run('uninstall');
    expect(jo.snapshot()).toEqual(before);
  });

  test('keep what was written after and into our tables', () => {
    const jo = user({ '.codex/config.toml': 'model = "x"\n' });
    jo.run('install', pack(servers({ remote })), '--harness', 'codex', '--allow-code');
    const later = '\n# Trusted\n[projects."/p"]\ntrust_level = "trusted"\n';
    jo.write({
      '.codex/config.toml': `${jo.read('.codex/config.toml')}enabled = false\n\n[mcp_servers.remote.tools.a]\nb = 1\n${later}`,
    });
    expect(jo.run('update').stdout).toContain('Everything is up to date.');
    jo.run('uninstall');
    expect(jo.read('.codex/config.toml')).toBe(`model = "x"\n${later}`);
  });

  test.each(['model = \n', 'mcp_servers = { a = { command = "b" } }\n'])(
    'are left alone, if they are %j',
    (text) => {
      const jo = user({ '.codex/config.toml': text });
      const before = jo.snapshot();
      expect(jo.run('install', source(), '--harness', 'codex', '--allow-code').stderr).toMatch(
        /config\.toml.*left alone/,
      );
      expect(jo.snapshot()).toEqual(before);
    },
  );
});

describe.skipIf(onWindows)('the runner', () => {
  const answer = (decision) =>
    `echo '{"hookSpecificOutput": {"permissionDecision": "${decision}", "permissionDecisionReason": "Why."}}'`;

  test.each([
    [answer('ask'), /"deny".*Why\. This needs the user's approval/],
    ['echo No. >&2; exit 2', /"deny".*No\./],
    ['exit 1', /^$/],
    ['sh ~/.claude/skills/kit/bin/check', /"deny".*from the pack/],
  ])('puts the answer of %j as the harness reads it', (command, expected) => {
    const jo = user();
    const source = pack({
      ...hooks('PreToolUse', command, 'Bash'),
      'bin/check': 'echo from the pack >&2; exit 2\n',
    });
    jo.run('install', source, '--harness', 'copilot-cli', '--allow-code');
    const [hook] = JSON.parse(jo.read('.copilot/hooks/omk.json')).hooks.PreToolUse;
    const input = JSON.stringify({ cwd: jo.project });
    const { stdout } = spawnSync(hook.command, {
      shell: true,
      input,
      encoding: 'utf8',
      env: { HOME: jo.home, PATH: process.env.PATH },
    });
    expect(stdout).toMatch(expected);
  });

  test("runs from a project's install, whose command is written another way", () => {
    const jo = user();
    const source = pack(hooks('PreToolUse', 'echo No. >&2; exit 2', 'Bash'));
    jo.run('install', source, '--harness', 'copilot-cli', '--scope', 'project', '--allow-code');
    const file = readFileSync(join(jo.project, '.github/hooks/omk.json'), 'utf8');
    const { stdout } = spawnSync(JSON.parse(file).hooks.PreToolUse[0].command, {
      shell: true,
      cwd: jo.project,
      input: '{}',
      encoding: 'utf8',
      env: { HOME: jo.home, PATH: process.env.PATH },
    });
    expect(stdout).toMatch(/"deny".*No\./);
  });
});

test("a skill's hook is off until the skill is loaded, in that conversation", () => {
  const jo = user();
  jo.run('install', tempDir(WHOLE_PACK), '--harness', 'claude-code', '--allow-code');
  const run = (file, args, input = '') =>
    spawnSync(process.execPath, [join(jo.home, CLAUDE, file), ...args], {
      cwd: jo.project,
      env: { HOME: jo.home, PATH: process.env.PATH },
      input,
      encoding: 'utf8',
    }).stdout;
  const [{ id }] = JSON.parse(jo.read(`${CLAUDE}/runtime/pack-code.json`)).hooks;
  const guard = (session_id) =>
    run(
      'runtime/pack-code.cjs',
      ['hook', id],
      JSON.stringify({ session_id, tool_input: { command: 'risky' } }),
    );
  expect(guard('a')).toBe('');
  run('omk.cjs', ['--session', 'a', 'start', 'guard']);
  expect([guard('a'), guard('b')]).toEqual([expect.stringContaining('The guard says no.'), '']);
});

describe('choosing', () => {
  test('--list shows every part, and --only takes one with what it needs, through updates', () => {
    const [jo, source] = [user(), tempDir({ ...WHOLE_PACK, 'skills/bad/SKILL.md': 'No frontmatter.' })];
    const before = jo.snapshot();
    const rows = jo.run('install', source, '--list').stdout.match(/^ {2}\w+ +\w+/gm);
    expect(rows.map((row) => row.trim().split(/ +/).join(' ')).slice(1)).toEqual([
      'skill guard',
      'skill tidy',
      'command ship',
      'role clerk',
      'server desk',
      'hook guard',
      'instructions instructions',
    ]);
    expect(jo.snapshot()).toEqual(before);

    const install = (...more) =>
      jo.run('install', source, '--harness', 'claude-code', '--allow-code', ...more);
    const skills = () => readdirSync(join(jo.home, CLAUDE, 'skills'));
    expect(install('--only', 'shipp').stderr).toContain('Did you mean `ship`?');
    expect(install('--only', 'ship').status).toBe(0);
    writeFiles(source, { 'skills/new/SKILL.md': skill('new') });
    expect(jo.run('update').status).toBe(0);
    expect([skills(), installedCode(jo)]).toEqual([['cancel', 'ship'], ['desk']]);
    expect(existsSync(join(jo.home, CLAUDE, 'agents/clerk.md'))).toBe(true);
    expect(jo.read(`${CLAUDE}/runtime/pack-code.json`)).not.toContain('over and out');
    install('--only', 'tidy');
    expect(skills()).toEqual(['cancel', 'ship', 'tidy']);
    install('--skip', 'bad,desk');
    expect([skills(), installedCode(jo)]).toEqual([
      ['cancel', 'guard', 'new', 'ship', 'tidy'],
      ['PreToolUse'],
    ]);
  });
});

describe('authoring', () => {
  test('a faulty server is named by build and fails lint, and `list` counts the instructions', () => {
    const cwd = pack({
      'mcp.json': Buffer.from(
        `\ufeff${JSON.stringify({ mcpServers: { a: { args: [] }, b: { command: 'b' } } })}\r\n`,
        'utf16le',
      ),
      'instructions.md': '\ufeffTwelve bytes\r\n',
    });
    const fault = 'The MCP server "a" needs a `command`.';
    expect(omkSkills(['build', '.', '--harness', 'claude-code'], { cwd }).stderr).toContain(fault);
    expect(
      Object.keys(JSON.parse(readFileSync(join(cwd, 'dist/claude-code/.mcp.json'), 'utf8')).mcpServers),
    ).toEqual(['b']);
    expect(omkSkills(['lint', '.'], { cwd })).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(fault),
    });
    expect(
      JSON.parse(omkSkills(['list', '.', '--json', '--harness', 'pi'], { cwd }).stdout).instructions,
    ).toEqual([{ pack: 'kit', cost: { pi: { characters: 12, tokens: 3 } } }]);
  });

  test('a program that is not in the pack is named, and a Python package that a hook imports comes along', () => {
    const jo = user();
    const source = pack({
      ...servers({ unbuilt: { command: 'node', args: ['${PLUGIN_ROOT}/dist/main.js'] } }),
      ...hooks('Stop', 'python3 "${CLAUDE_PLUGIN_ROOT}/hooks/stop.py"'),
      'hooks/stop.py': 'from core.rules import load\n',
      'core/rules.py': '',
    });
    const { stderr } = jo.run('install', source, '--harness', 'claude-code', '--allow-code');
    expect(stderr).toContain('"unbuilt" runs dist/main.js, which is not among');
    expect(installedCode(jo)).toEqual(['Stop']);
    expect(readdirSync(join(jo.home, CLAUDE, '.packs/kit'))).toEqual(['core', 'hooks', 'package.json']);
  });

  test("import keeps a plugin's servers and hooks, with their files", () => {
    const [jo, out] = [user(), join(tempDir(), 'pack')];
    const source = tempDir({
      '.claude-plugin/plugin.json': JSON.stringify({
        name: 'kit',
        mcpServers: { db: { command: '${CLAUDE_PLUGIN_ROOT}/bin/db' } },
      }),
      'agents/dba.md': '---\ndescription: Queries.\ntools: mcp__plugin_kit_db__query\n---\nQuery.\n',
      'bin/db': '#!/bin/sh\n',
      ...hooks('Stop', 'true'),
    });
    expect(jo.run('import', source, '--out', out).stdout).not.toContain('Not carried over');
    jo.run('install', out, '--harness', 'claude-code', '--allow-code');
    expect(installedCode(jo)).toEqual(['db', 'Stop']);
    expect(jo.read(`${CLAUDE}/.packs/kit/bin/db`)).toBe('#!/bin/sh\n');
    expect(jo.read(`${CLAUDE}/agents/dba.md`)).toContain(
      'tools: "mcp__plugin_omk_db__query, mcp__db__query"',
    );
  });
});
