import { readdirSync } from 'node:fs';
import { type Driver, step } from '@omk-skills/adapter-kit/driver';
import { expect, it } from 'vitest';
import { tempDir } from '../support/cli.ts';
import { snapshot } from '../support/snapshot.ts';
import { INSTRUCTIONS, WHOLE_PACK } from '../support/whole-pack.ts';
import { eachHarness, everyHarness, open, sandboxFor } from './support/harnesses.ts';
import { cli, occurrences } from './support/product.ts';

const TOOL_PREFIXES = {
  'claude-code': 'mcp__plugin_omk_desk__',
  kimi: 'mcp__plugin-omk_desk__',
  opencode: 'desk_',
  'copilot-cli': 'desk-',
};
const WITH_HOOKS = ['claude-code', 'codex', 'kimi', 'copilot-cli'];

const nameTool = ({ id }: Driver, tool: string) => (TOOL_PREFIXES[id] ?? 'mcp__desk__') + tool;

/** Codex's default model calls tools from JavaScript. */
const greet = (driver: Driver, who: string) =>
  driver.id === 'codex'
    ? step.call('exec', `text(await tools.${nameTool(driver, 'hello')}({ who: '${who}' }));`)
    : step.call(nameTool(driver, 'hello'), { who });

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
}, everyHarness);
