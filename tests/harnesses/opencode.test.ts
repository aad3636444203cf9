// What contract.test.ts leaves out, because it is true of OpenCode alone.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { step } from '@omk-skills/adapter-kit/driver';
import { driver as opencode } from '@omk-skills/adapter-opencode/driver';
import { describe, expect, onTestFinished, test } from 'vitest';
import { skill } from '../installing/support/user.ts';
import { tempDir, writeFiles } from '../support/cli.ts';
import { claudeCode, open, requireHarnesses, sandboxFor } from './support/harnesses.ts';
import { cli, finish, fixSum, installed, latestRun, occurrences, omk, told } from './support/product.ts';
import { authorsPack, greeters, runToItsEnd } from './support/team.ts';

/** Does what OpenCode does when the context is full, after the shell command `: full`. */
const FILLS_CONTEXT = `export const fill = async ({ client }) => ({
  'tool.execute.after': async ({ sessionID, args }) => {
    if (args.command !== ': full') return;
    const body = { providerID: 'scripted', modelID: 'scripted', auto: true };
    client.session.summarize({ path: { id: sessionID }, body });
    const isQueued = ({ parts }) => parts.some(({ type }) => type === 'compaction');
    while (!(await client.session.messages({ path: { id: sessionID } })).data.some(isQueued));
  },
});
`;

describe('claude-code then opencode', () => {
  requireHarnesses(claudeCode, opencode);

  test('finishes a run begun in Claude Code, and sees each skill once, in its own form', async () => {
    const sandbox = await installed(opencode, claudeCode);
    cli(sandbox, 'install', tempDir({ 'greet/SKILL.md': skill('greet') }), '--harness', claudeCode.id);
    const begun = await open(claudeCode, sandbox);
    await begun.prompt('$ralph fix the sum', [
      fixSum,
      omk(`phase verifying '{"todos":["tell the user"]}'`),
      step.interrupt(),
    ]);
    await begun.close();
    const { run_id, session_id } = latestRun(sandbox);

    const chat = await open(opencode, sandbox);
    const turn = await chat.prompt('$ralph continue', [
      told(/fix the sum[\s\S]*tell the user[\s\S]*phase `verifying`/, step.say('All done.')),
      told('ralph is not finished', omk(`write '{"todos":[{"id":"1","status":"done"}]}'`)),
      ...finish(opencode),
    ]);
    expect(turn.unusedSteps).toBe(0);
    expect(occurrences(turn.requests.at(-1).text, 'ralph is not finished')).toBe(1);
    expect(latestRun(sandbox)).toMatchObject({ run_id, status: 'complete' });
    expect(latestRun(sandbox).session_id).not.toBe(session_id);

    // OpenCode picks between the two copies of each at random, so every one is looked at.
    const ours = join(sandbox.home, '.config/opencode/omk/skills');
    const listed = [...turn.requests[0].text.matchAll(/<location>(\/.*)\/(.*)\/SKILL\.md</g)];
    const names = listed.map(([, , name]) => name);
    expect(new Set(listed.map(([, folder]) => folder))).toEqual(new Set([ours]));
    expect(names).toEqual([...new Set(names)]);
    expect(names).toEqual(expect.arrayContaining(['ralph', 'team', 'deep-interview']));
    const loaded = await chat.prompt('Read them all.', [
      ...names.map((name) => step.loadSkill(name)),
      step.loadSkill('greet'),
      told('installed only for another harness', step.say('Read.')),
    ]);
    for (const name of names) expect(loaded.received).toContain(`${ours}/${name}\n`);
    expect(loaded.requests.at(-1).text).not.toMatch(/CLAUDE_PLUGIN_ROOT|AskUserQuestion|`omk:/);
  });
});

describe('opencode', () => {
  requireHarnesses(opencode);

  test("starts from /name, takes the ask tool's answer, and lives through steering, a full context and an interrupt", async () => {
    const sandbox = await installed(opencode);
    const keys = `workflow:
  start: asking
  phases:
    asking: { next: [complete] }
    complete: { final: true, requires: [{ user-chose: approve }] }
`;
    const body = 'Ask about "$1", and leave !`echo $((6 * 7))` alone.';
    cli(
      sandbox,
      'install',
      tempDir({ 'ship/SKILL.md': skill('ship', body, keys) }),
      '--harness',
      opencode.id,
    );
    writeFiles(sandbox.project, { '.opencode/plugins/fill.js': FILLS_CONTEXT });
    const chat = await open(opencode, sandbox);
    const ask = (answer) => step.ask('Ship it?', ['Approve', 'Revise'], answer);

    const asked = await chat.prompt(opencode.slash('ship', 'the "new" sum'), [
      ask({ choose: 'Revise' }),
      omk('phase complete'),
      told('Refused', ask({ choose: 'Approve' })),
      omk('phase complete'),
      step.say('Shipped.'),
    ]);
    expect(occurrences(asked.received, body)).toBe(1);
    expect(latestRun(sandbox)).toMatchObject({ skill: 'ship', task: 'the "new" sum', status: 'complete' });

    const turn = await chat.prompt('$ralph fix the sum', [
      step.steer('Also mind the docs.'),
      step.say('Done.'),
      told('Also mind the docs.', step.shell(': full')),
      told('in the middle of ralph', step.delegate('architect', 'Look.', [step.fail('Out of order.')])),
      step.say('Done.'),
      told('ralph is not finished', step.interrupt()),
    ]);
    expect(turn.unusedSteps).toBe(0);
    // Neither the reply before the user's message nor the summary was a stop.
    expect(latestRun(sandbox)).toMatchObject({ status: 'active', iteration: 2 });
    expect((await chat.prompt('What is 2 + 2?', [step.say('4.')])).requests).toHaveLength(1);
    expect(latestRun(sandbox).status).toBe('paused');
  });

  test("runs the project's packs, the user's and an author's plugin side by side, with each role on its model", async () => {
    const sandbox = await sandboxFor(opencode);
    const [out, harness] = [tempDir(), ['--harness', opencode.id]];
    const roles = (judge: string, model: string) =>
      JSON.stringify({ roles: { [judge]: { opencode: model } } });
    writeFiles(sandbox.home, { '.config/omk-skills/omk.config.json': roles('jo-judge', 'small') });
    writeFiles(sandbox.project, {
      'omk.config.json': roles('acme-judge', 'scripted/large'),
      'opencode.json': JSON.stringify({
        plugin: [join(out, opencode.id)],
        provider: { scripted: { models: { small: {}, large: {} } } },
      }),
    });
    cli(sandbox, 'build', tempDir(authorsPack('zed', 'sweep')), '--name', 'zed', '--out', out, ...harness);
    cli(sandbox, 'install', tempDir(authorsPack('jo', 'tidy')), ...harness);
    cli(sandbox, 'install', tempDir(authorsPack('acme', 'ship')), '--scope', 'project', ...harness);

    const conversation = await open(opencode, sandbox, { folder: 'api' });
    for (const prompt of ['greet everyone', opencode.slash('greet')])
      expect(await greeters(conversation, prompt), prompt).toEqual(['acme']);
    const loaded = await conversation.prompt('Load it.', [step.loadSkill('greet')]);
    expect(loaded.received.match(/Greetings from \w+/g)).toEqual(['Greetings from acme']);
    for (const [author, workflow] of Object.entries({ acme: 'ship', jo: 'tidy', zed: 'sweep' }))
      await runToItsEnd({ driver: opencode, sandbox, conversation }, author, workflow);
    const models = conversation.requests
      .filter(({ role }) => role)
      .map(({ role, body }) => [role, body.model]);
    expect(Object.fromEntries(models)).toEqual({
      'acme-judge': 'large',
      'jo-judge': 'small',
      'zed-judge': 'scripted',
    });
  });

  test('`opencode run` takes a keyword in its argument, holds every stop, and pauses in the plan agent', async () => {
    const sandbox = await installed(opencode);
    const model = await opencode.standIn(sandbox);
    onTestFinished(model.close);
    const run = (...args: string[]) => {
      const options = { cwd: sandbox.project, env: { ...sandbox.env, ...model.env } };
      const running = promisify(execFile)('opencode', ['run', ...args], options);
      running.child.stdin.end();
      return running;
    };

    const stops = Array.from({ length: 5 }, (_, index) => [
      step.shell(`echo ${index} > note.txt`),
      step.say('Done.'),
    ]);
    model.begin([...stops.flat(), fixSum, omk('phase verifying'), ...finish(opencode)]);
    expect((await run('$ralph fix the "sum"')).stdout).toContain('Finished.');
    expect(latestRun(sandbox)).toMatchObject({ task: 'fix the "sum"', status: 'complete', iteration: 6 });

    model.begin([step.say('Here is a plan.')]);
    expect((await run('--agent', 'plan', '$ralph rename it')).stderr).toMatch(/paused.*plan mode/);
    expect(latestRun(sandbox)).toMatchObject({ task: 'rename it', status: 'paused' });
    expect(model.errors).toEqual([]);
  });
});
