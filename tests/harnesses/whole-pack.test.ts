import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text as readText } from 'node:stream/consumers';
import { type Driver, step } from '@omk-skills/adapter-kit/driver';
import { expect, it, onTestFinished } from 'vitest';
import { tempDir, writeFiles } from '../support/cli.ts';
import { snapshot } from '../support/snapshot.ts';
import { desk, INSTRUCTIONS, WHOLE_PACK } from '../support/whole-pack.ts';
import { eachHarness, everyHarness, open, sandboxFor } from './support/harnesses.ts';
import { cli, occurrences } from './support/product.ts';

const TOOL_PREFIXES = {
  'claude-code': 'mcp__plugin_omk_desk__',
  kimi: 'mcp__plugin-omk_desk__',
  opencode: 'desk_',
  'copilot-cli': 'desk-',
};
const WITH_HOOKS = ['claude-code', 'codex', 'kimi', 'copilot-cli'];

const IN_PROJECT = { ...TOOL_PREFIXES, 'claude-code': 'mcp__plugin_omk-project_desk__', kimi: 'mcp__desk__' };

const nameTool = ({ id }: Driver, tool: string, prefixes = TOOL_PREFIXES) =>
  (prefixes[id] ?? 'mcp__desk__') + tool;

/** Codex's default model calls tools from JavaScript. */
const greet = (driver: Driver, who: string, prefixes = TOOL_PREFIXES) =>
  driver.id === 'codex'
    ? step.call('exec', `text(await tools.${nameTool(driver, 'hello')}({ who: '${who}' }));`)
    : step.call(nameTool(driver, 'hello', prefixes), { who });

/** A remote server with no tools, which notes the key of each request. */
async function serveRemote() {
  const keys: string[] = [];
  const server = createServer(async (request, response) => {
    keys.push(request.headers.authorization);
    const { id, method, params } = JSON.parse((await readText(request)) || '{}');
    if (id === undefined) return response.writeHead(request.method === 'POST' ? 202 : 405).end();
    const hello = {
      protocolVersion: params?.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: 'far', version: '1' },
    };
    const result = method === 'initialize' ? hello : { tools: [] };
    response
      .writeHead(200, { 'content-type': 'application/json' })
      .end(JSON.stringify({ jsonrpc: '2.0', id, result }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { keys, url: `http://127.0.0.1:${server.address().port}/mcp` };
}

function trustProject({ home, project }) {
  const kimisKey = `wd_project_${createHash('sha256').update(project).digest('hex').slice(0, 12)}`;
  writeFiles(home, {
    '.claude.json': JSON.stringify({ projects: { [project]: { hasTrustDialogAccepted: true } } }),
    '.copilot/config.json': JSON.stringify({ trustedFolders: [project] }),
    [`.kimi-code/workspace-trust/${kimisKey}`]: JSON.stringify({ root: project, trustedAt: 1 }),
  });
}

eachHarness((driver) => {
  it('has a skill, a command, an agent, a server, instructions and a guard, and gives all of them up', async () => {
    const sandbox = await sandboxFor(driver);
    sandbox.env.DESK_TOKEN = 'sesame';
    const install = () =>
      cli(sandbox, 'install', tempDir(WHOLE_PACK), '--harness', driver.id, '--allow-code');
    const untouched = snapshot(sandbox.home);
    install();
    expect(JSON.stringify(snapshot(sandbox.home))).not.toContain('sesame');
    cli(sandbox, 'uninstall');
    expect(snapshot(sandbox.home)).toEqual(untouched);

    install();
    const conversation = await open(driver, sandbox);
    const first = await conversation.prompt('$ship the parcel', [
      greet(driver, 'Ann'),
      step.shell('touch risky-before'),
      step.delegate('clerk', 'Greet Bo.', [greet(driver, 'Bo'), step.say('Greeted.')]),
      step.say('Done.'),
    ]);
    // DeepSeek Harness would take `{{` for a template's.
    const instructions = driver.id === 'deepseek-harness' ? INSTRUCTIONS.replace('{{', '{ {') : INSTRUCTIONS;
    expect.soft(occurrences(first.requests[0].text, instructions)).toBe(1);
    expect.soft(first.received).toContain('The body of ship.');
    expect.soft(first.received).toContain('Hello, Ann, with key sesame');
    const clerk = first.requests.findLast(({ role }) => role === 'clerk');
    expect.soft(clerk.text).toContain('You are the clerk.');
    expect.soft(clerk.text).toContain('Hello, Bo, with key sesame');
    // Codex holds no role to its tools.
    if (driver.id !== 'codex') expect.soft(clerk.tools).not.toContain(nameTool(driver, 'other'));

    await conversation.compact();
    const second = await conversation.prompt('$guard', [step.shell('touch risky-after'), step.say('Done.')]);
    expect.soft(occurrences(second.requests[0].text, instructions)).toBe(1);
    expect.soft(occurrences(second.received, 'The body of guard.')).toBe(1);
    const isGuarded = WITH_HOOKS.includes(driver.id);
    if (isGuarded) expect.soft(second.requests.at(-1).newText).toContain('The guard says no');
    expect(readdirSync(sandbox.project).filter((name) => name.startsWith('risky'))).toEqual(
      isGuarded ? ['risky-before'] : ['risky-after', 'risky-before'],
    );
  });

  it("sends a remote server its key, runs a project's server, and turns a guard on when the model loads it", async () => {
    const [sandbox, remote] = [await sandboxFor(driver), await serveRemote()];
    sandbox.env.DESK_TOKEN = 'se$ame';
    trustProject(sandbox);
    const far = {
      type: 'streamable-http',
      url: remote.url,
      headers: { Authorization: 'Bearer ${DESK_TOKEN}' },
    };
    // DeepSeek Harness takes no server from a project.
    const scope = driver.id === 'deepseek-harness' ? 'user' : 'project';
    const source = tempDir({ ...WHOLE_PACK, 'mcp.json': JSON.stringify({ mcpServers: { desk, far } }) });
    const output = cli(sandbox, 'install', source, '--harness', driver.id, '--scope', scope, '--allow-code');
    // A hook's files may include a SKILL.md, which is no skill.
    const plugin = /installed in (.*)/.exec(output)[1];
    writeFiles(plugin, {
      '.packs/whole/skills/stray/SKILL.md': '---\nname: stray-copy\ndescription: Strays.\n---\n',
    });

    const isGuarded = ['claude-code', 'copilot-cli'].includes(driver.id);
    const load =
      driver.id === 'claude-code'
        ? step.call('Skill', { skill: 'omk-project:guard' })
        : step.loadSkill('guard');
    const guarded = isGuarded ? [load, step.shell('touch risky')] : [];
    const { received, requests } = await (await open(driver, sandbox)).prompt('Greet Ann.', [
      greet(driver, 'Ann', IN_PROJECT),
      ...guarded,
      step.say('Done.'),
    ]);
    expect.soft(received).toContain('Hello, Ann, with key se$ame');
    expect.soft(remote.keys).toContain('Bearer se$ame');
    expect.soft(JSON.stringify(requests[0].body)).not.toContain('stray-copy');
    expect.soft(requests[0].text.includes('over and out')).toBe(driver.id !== 'kimi');
    expect.soft(received.includes('The guard says no')).toBe(isGuarded);
    expect(existsSync(join(sandbox.project, 'risky'))).toBe(false);
  });
}, everyHarness);
