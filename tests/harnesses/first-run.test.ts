// The README's first run, typed into a terminal. `pnpm record` also saves the recording and the report.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { type Sandbox, step } from '@omk-skills/adapter-kit/driver';
import { expect, onTestFinished, test } from 'vitest';
import { REPO, tempDir, writeFiles } from '../support/cli.ts';
import { claudeCode, eachHarness, sandboxFor } from './support/harnesses.ts';
import { harnessBin } from './support/locations.ts';
import { omk, told } from './support/product.ts';
import { asSvg, type Output } from './support/recording.ts';

const README = join(REPO, 'README.md');
const REPORT = /(?<=````markdown\n).*?(?=````)/s;
const PAUSE_SECONDS = 2;

const price = (total: string) => `exports.total = (prices) => ${total};\n`;
const inCents = (round: string) =>
  step.write('price.js', price(`prices.reduce((sum, one) => sum + Math.${round}(one * 100), 0) / 100`));
const review = (report: string) => step.delegate('architect', 'Review it.', [step.say(report)]);

const PROJECT = {
  'package.json': '{ "scripts": { "test": "node --test" } }\n',
  'price.js': price('prices.reduce((sum, one) => sum + one, 0)'),
  'price.test.js': `require('node:test')('adds prices', () => {
  require('node:assert').strictEqual(require('./price.js').total([0.1, 0.2]), 0.3);
});\n`,
};

const MODEL = [
  omk('verify'),
  told('FAIL npm run test', inCents('floor'), omk('phase verifying')),
  omk('verify'),
  review('price.js:1 rounds down, so 19.99 becomes 19.98.\nVERDICT: REJECT'),
  omk('phase complete'),
  told('rejected the work', omk('phase fixing')),
  inCents('round'),
  omk('phase verifying'),
  omk('verify'),
  review('VERDICT: APPROVE'),
  omk('phase complete'),
  step.say('Prices now add up in whole cents.'),
];

/** Gives back the folder with the command. */
function installFromTarball({ env }: Sandbox) {
  const [out, prefix] = [tempDir(), tempDir()];
  const npm = (...args: string[]) =>
    execFileSync('npm', [...args, '--offline', '--ignore-scripts'], { env, cwd: out, stdio: 'pipe' });
  npm('pack', join(REPO, 'packages/cli'));
  npm('install', '--global', '--prefix', prefix, ...readdirSync(out));
  return join(prefix, 'bin');
}

/** Runs each line on a terminal of its own, and agrees to what it asks. */
async function type(lines: string[], cwd: string, env: Record<string, string>) {
  const outputs: Output[] = [{ seconds: 0, text: '' }];
  const printed: string[] = [];
  for (const line of lines) {
    const begun = outputs.at(-1).seconds + PAUSE_SECONDS;
    const start = performance.now();
    outputs.push({ seconds: begun, text: `$ ${line}\n` });
    const from = outputs.length;
    const terminal = spawn('script', ['-qec', line, '/dev/null'], { cwd, env });
    onTestFinished(() => void terminal.kill());
    terminal.stdout.setEncoding('utf8').on('data', (text: string) => {
      const seconds = begun + (performance.now() - start) / 1000;
      outputs.push({ seconds, text: text.replaceAll(env.HOME, '~').replaceAll(cwd, '~/shop') });
      if (/\[y\/n\]/i.test(text)) terminal.stdin.write('y\n');
    });
    const [status] = await once(terminal, 'close');
    printed.push(
      outputs
        .slice(from)
        .map(({ text }) => text.replaceAll('\r', ''))
        .join(''),
    );
    expect(status, `${line}\n${printed.at(-1)}`).toBe(0);
  }
  return { outputs, printed };
}

const withoutChance = (report: string) =>
  report.replace(/\b[0-9a-f]{8}(?:[0-9a-f]{4})?\b|\d{4}-\d\d-\d\d \d\d:\d\d|(?:\d+m )?\d+s\b/g, '*');

eachHarness(
  (driver) =>
    test("the README's first run works from the tarball, and gives the report that it shows", async () => {
      const readme = readFileSync(README, 'utf8');
      const sandbox = await sandboxFor(driver);
      writeFiles(sandbox.project, PROJECT);
      const model = await driver.standIn(sandbox);
      onTestFinished(model.close);
      model.begin(MODEL);
      const bin = installFromTarball(sandbox);
      // A user who has this one harness.
      const program = `#!/bin/sh\nexec "${join(harnessBin, 'claude')}" "$@"\n`;
      writeFileSync(join(bin, 'claude'), program, { mode: 0o755 });
      const PATH = [bin, dirname(process.execPath), '/usr/bin', '/bin'].join(delimiter);
      const lines = /^omk-skills setup.*?(?=\n```)/ms.exec(readme)[0].replace(/ +#.*/g, '').split('\n');

      const env = { ...sandbox.env, ...model.env, PATH, TERM: 'xterm' };
      const { outputs, printed } = await type(lines, sandbox.project, env);
      expect(model.errors).toEqual([]);
      const report = printed.at(-1);
      if (!process.env.OMK_RECORD) {
        expect(withoutChance(report)).toBe(withoutChance(REPORT.exec(readme)[0]));
        return;
      }
      writeFileSync(
        README,
        readme.replace(REPORT, () => report),
      );
      const caption = 'A real run in Claude Code, against a scripted model. Recorded by `pnpm record`.';
      writeFileSync(join(REPO, 'docs/first-run.svg'), asSvg(outputs, caption));
    }),
  [claudeCode],
);
