// `omk-skills run` with several real harnesses: fallbacks, an outside reviewer, commits, and harnesses that do not exit.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { type Driver, type Sandbox, type Step, step } from '@omk-skills/adapter-kit/driver';
import { harness as openCodeDefinition, driver as opencode } from '@omk-skills/adapter-opencode/driver';
import { driver as pi } from '@omk-skills/adapter-pi/driver';
import { describe, expect, onTestFinished, test } from 'vitest';
import { consult } from '../../packages/runner/src/during/consult.ts';
import { REPO } from '../support/cli.ts';
import { startOmkSkills } from '../support/started.ts';
import { writeFiles } from './support/files.ts';
import {
  claudeCode,
  codex,
  eachHarness,
  findHarness,
  kimi,
  pathFor,
  requireHarnesses,
} from './support/harnesses.ts';
import { approves, cli, finish, goal, installed, omk, told } from './support/product.ts';

async function serve(driver: Driver, sandbox: Sandbox) {
  const model = await driver.standIn(sandbox);
  onTestFinished(model.close);
  return model;
}

type Model = Awaited<ReturnType<typeof serve>>;
/** What a model does in one start of its harness. */
type Scene = [Model, ...Step[]];

const ANNOUNCES_A_START = /Checking the login|Starting conversation|Asking .* verdict/g;

/** `run` announces each start of a harness before it is made, and the scenes are played in that order. */
async function run(sandbox: Sandbox, args: string[], env: object, scenes: Scene[]) {
  const options = { cwd: sandbox.project, env: { ...sandbox.env, ...env } };
  const { child, output, ended } = startOmkSkills(['run', ...args], options);
  let begun = 0;
  child.stderr.on('data', () => {
    const announced = output.stderr.match(ANNOUNCES_A_START)?.length ?? 0;
    for (const [model, ...steps] of scenes.slice(begun, announced)) model.begin(steps);
    begun = announced;
  });
  const result = await ended;
  expect(scenes.flatMap(([model]) => model.errors)).toEqual([]);
  return result;
}

/** Gives back a way to run git in the project. */
function commitPlan({ project, env }: Sandbox, plan: string) {
  const git = (...args: string[]) => execFileSync('git', args, { cwd: project, env, encoding: 'utf8' });
  writeFiles(project, { 'tasks.md': plan });
  git('config', 'user.name', 'Test');
  git('config', 'user.email', 'test@example.com');
  git('add', '-A');
  git('commit', '--message', 'First');
  return git;
}

describe('three harnesses', () => {
  requireHarnesses(codex, claudeCode, kimi);

  test('a plan begins in Codex, hits a limit, ends in Claude Code, and is reviewed in Kimi Code', async () => {
    const sandbox = await installed(codex, claudeCode, kimi);
    cli(sandbox, 'install', join(REPO, 'examples/task-by-task'), '--yes', '--harness', 'codex,claude-code');
    const plan = '- [ ] Fix the sum\n- [ ] Add double.js\n- [ ] Add half.js\n';
    const git = commitPlan(sandbox, plan);

    const [first, second, reviewer] = [
      await serve(codex, sandbox),
      await serve(claudeCode, sandbox),
      await serve(kimi, sandbox),
    ];
    const asks = step.delegate('task-reviewer', 'Review the task.', [step.say('VERDICT: APPROVE')]);
    const builds = (file: string, code: string) => [
      step.write(file, `module.exports = ${code};\n`),
      omk('verify'),
      asks,
    ];
    const ends = [told('approved it', omk('phase done'))];
    const limit = step.fail('You have hit your usage limit. Try again in 90 minutes.', {
      status: 429,
      type: 'usage_limit_reached',
    });
    const approve = step.say('Sound.\nVERDICT: APPROVE');
    const sees = (text: string, verdict: Step): Step[] => [
      (request) => {
        expect.soft(request.text).toContain('You review one task');
        expect.soft(request.text).toContain(text);
        return verdict;
      },
    ];
    const scenes: Scene[] = [
      [second, step.say('OK')],
      [reviewer, step.say('OK')],
      [first, omk('phase building')],
      [first, ...builds('sum.js', '(a, b) => a + b')],
      [reviewer, ...sees('+module.exports = (a, b) => a + b;', approve)],
      [first, ...ends],
      [first, limit],
      [second, told('Add double.js', ...builds('double.js', '(a) => a * 3'))],
      [reviewer, ...sees('a * 3', step.say('It triples.\nVERDICT: REJECT'))],
      [second, told('It triples', ...builds('double.js', '(a) => a * 2'))],
      [reviewer, ...sees('a * 2', approve)],
      [second, ...ends],
      [second, ...builds('half.js', '(a) => a / 2')],
      [reviewer, ...sees('a / 2', approve)],
      [second, ...ends],
      [second, omk('phase complete'), step.say('All three are built.')],
    ];

    const options = [
      '--harness',
      'codex',
      '--fallback',
      'claude-code',
      '--reviewer',
      'kimi',
      '--commit',
      '--json',
    ];
    const noRetries = ['-c', 'model_providers.scripted.request_max_retries=0'];
    const PATH = [kimi, codex, claudeCode].map(pathFor).join(delimiter);
    const { status, stdout, stderr } = await run(
      sandbox,
      ['$task-by-task tasks.md', ...options, '--', ...first.args, ...noRetries],
      { ...first.env, ...second.env, ...reviewer.env, PATH, OMK_BACKOFF_SECONDS: '900' },
      scenes,
    );
    expect(status, stderr).toBe(0);
    expect(git('log', '--reverse', '--format=%s', '--name-only', 'HEAD~3..').split(/\n+/)).toEqual([
      ...['Fix the sum', 'sum.js', 'tasks.md'],
      ...['Add double.js', 'double.js', 'tasks.md'],
      ...['Add half.js', 'half.js', 'tasks.md', ''],
    ]);
    expect(git('show', 'HEAD:tasks.md')).toBe(plan.replaceAll('[ ]', '[x]'));
    expect(git('status', '--porcelain')).toBe('');
    const { reviews, unattended } = JSON.parse(stdout);
    expect(reviews.map(({ verdict }) => verdict)).toEqual(['approve', 'reject', 'approve', 'approve']);
    expect(unattended).toMatchObject({ harnesses: ['codex', 'claude-code'], commits: { length: 3 } });
  }, 600_000);
});

const fixTheSum = (driver: Driver, { args }: { args: string[] }) => [
  '$ralph fix the sum',
  '--harness',
  driver.id,
  '--',
  ...args,
];
const mendsSum = step.write('sum.js', 'module.exports = (a, b) => a + b;\n');

/** Makes the model `other` known where it has to be, and gives its name as a user would write it. */
function nameOtherModel(driver: Driver, { home }: Sandbox, env: Record<string, string>) {
  if (driver === opencode) {
    const config = JSON.parse(env.OPENCODE_CONFIG_CONTENT);
    config.provider.scripted.models.other = config.provider.scripted.models.scripted;
    env.OPENCODE_CONFIG_CONTENT = JSON.stringify(config);
  }
  if (driver === kimi) {
    const provider = `[providers.own]\ntype = "kimi"\nbase_url = "${env.KIMI_MODEL_BASE_URL}"\napi_key = "dummy"\n`;
    const alias = '[models.other]\nprovider = "own"\nmodel = "other"\nmax_context_size = 262144\n';
    writeFiles(home, { '.kimi-code/config.toml': provider + alias });
  }
  return driver === opencode || driver === pi ? 'scripted/other' : 'other';
}

eachHarness((driver) => {
  const other = driver === claudeCode ? kimi : claudeCode;
  requireHarnesses(other);

  test('carries out a plan, with a commit for each task and the verdict of another harness', async () => {
    const sandbox = await installed(driver);
    const git = commitPlan(sandbox, '- [ ] Fix the sum\n- [ ] Add double.js\n');
    const [model, reviewer] = [await serve(driver, sandbox), await serve(other, sandbox)];
    const byNewestNode = [driver, other].toSorted((a, b) => b.minimumNode - a.minimumNode);
    const env = { ...model.env, ...reviewer.env, PATH: byNewestNode.map(pathFor).join(delimiter) };
    const options = [
      '--harness',
      driver.id,
      '--reviewer',
      other.id,
      '--commit',
      '--json',
      '--',
      ...model.args,
    ];
    const ends = [omk('verify'), omk('phase done')];
    const addsDouble = step.write('double.js', 'module.exports = (a) => a * 2;\n');
    const { status, stdout, stderr } = await run(sandbox, ['$ralph tasks.md', ...options], env, [
      [reviewer, step.say('OK')],
      [model, ...goal.start(driver), omk('verify'), mendsSum, ...ends],
      [model, told('Add double.js', ...goal.start(driver), addsDouble, ...ends)],
      [model, ...goal.start(driver), omk('phase verifying'), approves],
      [reviewer, told('a * 2', step.say('From outside.\nVERDICT: APPROVE'))],
      [model, told('approved it', omk('phase complete'))],
    ]);
    expect(status, stderr).toBe(0);
    expect(git('log', '--format=%s')).toBe('Add double.js\nFix the sum\nFirst\n');
    expect(git('show', 'HEAD:tasks.md')).toBe('- [x] Fix the sum\n- [x] Add double.js\n');
    expect(git('status', '--porcelain')).toBe('');
    const { reviews, tasks } = JSON.parse(stdout);
    expect(reviews).toMatchObject([{ by: findHarness(other).adapter.title, verdict: 'approve' }]);
    expect(tasks.map(({ status, tokens }) => [status, tokens > 0])).toEqual(Array(2).fill(['done', true]));
  });

  test('as a reviewer it can change nothing, starts no workflow, and has the role of its install', async () => {
    const sandbox = await installed(driver);
    const model = await serve(driver, sandbox);
    const { adapter, dialect, loadInstallation, loadHeadless } = findHarness(driver);
    const [installation, headless] = [await loadInstallation(), await loadHeadless()];
    const place = {
      ...sandbox,
      scope: 'user',
      node: process.execPath,
      platform: process.platform,
      env: { ...sandbox.env, ...model.env },
    };
    expect(headless.readRole(installation.layout(place), 'architect')).toMatch(/^\s*You are the architect/);

    model.begin([
      step.write('written.txt', 'x'),
      step.shell('echo x > shelled.txt'),
      step.say('VERDICT: REJECT'),
    ]);
    // The scripted model's arguments stand for the user's settings.
    const withModel = (consultation) => {
      const command = headless.consult(consultation);
      const at = command.args.at(-1) === '-' ? -1 : command.args.length;
      return { ...command, args: command.args.toSpliced(at, 0, ...(driver === pi ? [] : model.args)) };
    };
    const harness = { adapter, dialect, installation, headless: { ...headless, consult: withModel } };
    const settings = { place, language: 'en', idleMinutes: 2 };
    const answer = await consult(
      settings,
      { harness, program: driver.executable, model: nameOtherModel(driver, sandbox, place.env) },
      { prompt: '$ralph fix the sum', isAnswer: Boolean },
      () => {},
    );
    expect(answer).toMatchObject({ said: 'VERDICT: REJECT', failure: undefined });
    const { body, tools } = model.requests.find(({ agent }) => agent === 'main');
    expect(body.model).toBe('other');
    expect(tools.join()).toMatch(/read|view|exec_command/i);
    expect(answer.tokens).toBeGreaterThan(0);
    for (const path of ['written.txt', 'shelled.txt', '.omk'])
      expect.soft(existsSync(join(sandbox.project, path)), path).toBe(false);
  });
});

describe('it comes back', () => {
  requireHarnesses(claudeCode, opencode, pi);

  test('from Claude Code, with a server in the background', async () => {
    const sandbox = await installed(claudeCode);
    const model = await serve(claudeCode, sandbox);
    const server = step.call('Bash', {
      command: 'node -e "setInterval(() => {}, 1000)" serve',
      run_in_background: true,
    });
    const args = fixTheSum(claudeCode, { args: ['--allowedTools', 'Bash'] });
    const { status, stderr } = await run(sandbox, args, model.env, [
      [model, mendsSum, server, omk('phase verifying'), ...finish(claudeCode)],
    ]);
    expect(status, stderr).toBe(0);
  });

  test("from pi and its role, with another extension's timer, and from a server in the foreground", async () => {
    const sandbox = await installed(pi);
    const model = await serve(pi, sandbox);
    writeFiles(sandbox.home, {
      '.pi/agent/extensions/timer.js': 'export default () => { setInterval(() => {}, 1000); };',
    });
    writeFiles(sandbox.project, { 'omk.config.json': '{"idleMinutes":0.4,"verify":"node check.js"}' });
    const { status, stdout, stderr } = await run(sandbox, fixTheSum(pi, model), model.env, [
      [model, mendsSum, step.shell('node -e "setInterval(() => console.log(1), 200)"')],
      [model, omk('phase verifying'), ...finish(pi)],
    ]);
    expect(status, stderr).toBe(0);
    expect(stdout).toContain('2 conversations');
    expect(stderr).toContain('nothing was heard');
  });

  test('from OpenCode, which asks again and again after a finish reason that it does not know', async () => {
    const sandbox = await installed(opencode);
    const chunk = {
      id: '1',
      choices: [{ index: 0, delta: { role: 'assistant', content: '' }, finish_reason: 'odd' }],
    };
    const provider = createServer((request, response) => {
      request.resume();
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      response.end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`);
    }).listen(0, '127.0.0.1');
    await once(provider, 'listening');
    onTestFinished(() => void provider.close());
    const model = openCodeDefinition.scripted(`http://127.0.0.1:${provider.address().port}`);
    const args = ['$ralph --max-iterations 2 fix the sum', '--harness', 'opencode'];
    const { status, stdout, stderr } = await run(sandbox, args, model.env, []);
    expect(status).toBe(1);
    expect(stderr).toContain('times with no stop and no progress');
    expect(stdout).toContain('2 conversations');
  });
});
