import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as tick } from 'node:timers/promises';
import { hookErrorLog } from '@omk-skills/hooks';
import { afterAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { buildPack, REPO, tempDir } from '../support/cli.ts';
import { fakeHost } from './fake-host.ts';

const out = realpathSync(mkdtempSync(join(tmpdir(), 'omk-bundles-')));
buildPack(join(REPO, 'skills/core'), out, '--harness', 'deepseek-harness');
const plugin = await import(join(out, 'deepseek-harness/index.mjs'));
afterAll(() => rmSync(out, { recursive: true }));
beforeEach(() => {
  vi.stubEnv('XDG_STATE_HOME', tempDir());
  return vi.unstubAllEnvs;
});

async function startConversation(header = {}, quirks = {}) {
  const project = tempDir({ 'omk.config.json': '{"verify":[{"name":"test","run":"node -v"}]}' });
  const host = fakeHost(project, quirks);
  plugin.apply(host.context);
  const run = () => JSON.parse(readFileSync(join(project, '.omk/state/skill-active.json'), 'utf8'));
  return { host, agent: await host.createAgent(header), run };
}

describe('in a host shaped like 0.2.3', () => {
  it('pauses at a stop in plan mode, unless the user is leaving that', async () => {
    const { host, agent, run } = await startConversation();
    await agent.prompt('$ralph fix the sum');
    host.services.planMode = { get: () => ({ active: true, pending: false }) };
    expect(await agent.reply('I cannot edit.')).toContain('not finished');
    host.services.planMode = { get: () => ({ active: true }) };
    expect(await agent.reply('I cannot edit.')).toContain('Leave plan mode');
    expect(run().status).toBe('paused');
  });

  it("lets a stop go while the conversation's own job runs, and not for another's", async () => {
    const { host, agent } = await startConversation();
    await agent.prompt('$ralph fix the sum');
    host.jobs = [{ id: 'bash-1', label: 'npm test', status: 'running', owner: 'another' }];
    expect(await agent.reply('Waiting.')).toContain('[omk]');
    host.jobs = [{ id: 'bash-2', label: 'npm test', status: 'running', owner: agent.id }];
    expect(await agent.reply('Waiting.')).toBe('');
  });

  it('gives a role its prompt and only its tools, PowerShell among them', async () => {
    const { host, agent } = await startConversation();
    const tries = (child) =>
      Promise.all(
        ['read', 'pwsh', 'write', 'apply_patch'].map((name) =>
          child.call(name).then(
            () => name,
            () => 'refused',
          ),
        ),
      );
    host.playChild = async (child, task) =>
      JSON.stringify({
        task,
        prompt: child.systemPrompt,
        sees: child.visibleTools,
        calls: await tries(child),
      });
    const ask = async (role) => JSON.parse(await agent.call('omk_role', { role, prompt: '$ralph look' }));
    const roleFile = (role) =>
      createRequire(import.meta.url)(join(out, `deepseek-harness/roles/${role}.json`));

    const critic = await ask('critic');
    expect(critic).toMatchObject({ task: '$ralph look', prompt: roleFile('critic').persona });
    expect(critic.calls).toEqual(['read', expect.any(String), 'refused', 'refused']);
    expect(critic.sees).not.toContain('write');
    expect((await ask('executor')).calls).toEqual(['read', 'pwsh', 'write', 'apply_patch']);
    expect(await agent.call('write')).toBe('done');
  });

  it('lets no error out of a listener, whatever it is given, and logs it', async () => {
    const { host, agent } = await startConversation();
    for (const name of [
      'agent/created',
      'agent/turn-stopping',
      'session/event',
      'tools/result',
      'subagent/start',
      'subagent/end',
    ])
      await host.emit(name);
    const decision = { kind: 'enter', messages: [] };
    for (const name of ['agent/pre-step', 'tools/pre-execute'])
      for (const event of [undefined, {}, { agent: {} }])
        expect(await host.waterfall(name, event, async () => decision)).toBe(decision);

    await agent.prompt('$ralph fix the sum');
    agent.steer = () => {
      throw new Error('AGENT_INPUT_CLOSED');
    };
    expect(await agent.reply('All done.')).toBe('');
    expect(readFileSync(hookErrorLog(process.env), 'utf8')).toContain('AGENT_INPUT_CLOSED');
  });
});

describe('what only 0.2.3 does', () => {
  const review = { role: 'critic', prompt: 'Review it.' };

  it('finds the project of a session whose header has no folder', async () => {
    const { agent, run } = await startConversation({ cwd: undefined });
    await agent.prompt('$ralph fix the sum');
    expect(run()).toMatchObject({ skill: 'ralph', active: true });
  });

  it('has the ninth role wait for a place', async () => {
    const { host, agent } = await startConversation();
    host.playChild = () => tick('Done.');
    const reports = await Promise.all(Array.from({ length: 10 }, () => agent.call('omk_role', review)));
    expect(reports).toEqual(Array(10).fill('Done.'));
  });

  it('ends a role when the user interrupts', async () => {
    const { host, agent } = await startConversation();
    const interrupt = new AbortController();
    host.playChild = async () => {
      await tick();
      interrupt.abort();
      return new Promise(() => {});
    };
    await expect(agent.call('omk_role', review, interrupt.signal)).rejects.toThrow(
      'did not finish (aborted)',
    );
    expect(host.children).toBe(0);
  });

  it('takes no report from a subagent that did not get the role', async () => {
    const { agent } = await startConversation({}, { ignoresChildId: true });
    await expect(agent.call('omk_role', review)).rejects.toThrow('did not give its subagent the critic role');
  });
});
