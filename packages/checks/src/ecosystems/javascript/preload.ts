// Vitest, Jest and Mocha are usually started by a script. Node loads a file of ours first, which recognises the
// runner and adds the arguments that make it record its tests.
import { readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { asList, asRecord, asText } from '@omk-skills/text';
import { parseJUnit } from '../../results/junit.ts';
import {
  addOptions,
  escapePattern,
  quoteOption,
  type Reader,
  type ReaderContext,
} from '../../results/reader.ts';
import { addRecordedTests, RECORD_FILE } from '../../results/recorded.ts';
import { TEST_FILE_LIST } from './node-test.ts';

const PRELOAD = `
const fs = require('fs');
const path = require('path');
const { option, files, pattern } = require('./settings.json');
const [, script = '', ...args] = process.argv;
const has = (flag) => args.some((arg) => arg.startsWith(flag));
const byName = (flag) => (pattern ? [flag + '=' + pattern] : []);

// A reporter on the command line replaces those of the config. That is harmless only if they do nothing but print.
function configNeedsItsReporters() {
  const given = args.findIndex((arg) => /^(-c|--config)(=|$)/.test(arg));
  const named = given < 0 ? undefined : args[given].split('=')[1] || args[given + 1];
  const configs = named ? [named] : fs.readdirSync('.').filter((name) => /^vite(st)?\\.config\\./.test(name));
  const text = configs.filter(fs.existsSync).map((name) => fs.readFileSync(name, 'utf8')).join('\\n');
  const printers = /\\b(reporters|process\\.env\\.\\w+|default|verbose|dot|basic|tree|github-actions)\\b/g;
  const settings = text.match(/\\breporters\\b(.*\\[[^\\]]*\\]|.*)/g) || [];
  return settings.some((setting) => /^reporters\\s*[,}]/.test(setting) || /\\w/.test(setting.replace(printers, '')));
}

const runners = {
  vitest() {
    const ours = '--reporter=' + path.join(__dirname, 'vitest.mjs');
    const reporters = has('--reporter') ? [ours] : configNeedsItsReporters() ? [] : ['--reporter=default', ours];
    return [...reporters, ...byName('--testNamePattern'), ...files];
  },
  jest() {
    const report = ['--json', '--outputFile=' + path.join(__dirname, 'jest-' + process.pid + '.json')];
    const paths = files.length > 0 ? ['--runTestsByPath', ...files] : [];
    // A part of the tests would miss the coverage threshold of the whole.
    const coverage = pattern || files.length > 0 ? ['--coverage=false'] : [];
    return [...(has('--json') || has('--outputFile') ? [] : report), ...coverage, ...byName('--testNamePattern'), ...paths];
  },
  mocha: () => ['--require=' + path.join(__dirname, 'mocha.cjs'), ...byName('--grep')],
};

const name = path.basename(script).replace(/^_|\\.[cm]?js$/g, '');
const isRunner = Object.keys(runners).includes(name) && script.includes('node_modules');
// \`node --test\` starts a process for each file.
const isTestFile = process.env.NODE_TEST_CONTEXT !== undefined;
if (isRunner || isTestFile) {
  // The tests, and what they start, see the environment that they would see without us.
  process.env.NODE_OPTIONS = (process.env.NODE_OPTIONS || '').replace(option, '').trim();
  if (!process.env.NODE_OPTIONS) delete process.env.NODE_OPTIONS;
}
if (isRunner) process.argv.splice(args.includes('--') ? process.argv.indexOf('--') : Infinity, 0, ...runners[name]());
else if (isTestFile && files.length > 0 && !files.includes(script)) process.exit(0);
else if (isTestFile) fs.appendFileSync(path.join(__dirname, '${TEST_FILE_LIST}'), script + '\\n');
`;

const VITEST_REPORTER = `
import { appendFileSync } from 'node:fs';

const OUTCOMES = { pass: 'passed', fail: 'failed' };

function listTests(task, file, titles) {
  const outcome = OUTCOMES[task.result?.state];
  if (!task.tasks) return [{ file, name: titles.join(' '), outcome: task.fails && outcome === 'passed' ? 'skipped' : outcome }];
  const tests = task.tasks.flatMap((inner) => listTests(inner, file, [...titles, inner.name]));
  const hasOwnError = outcome === 'failed' && !tests.some((test) => test.outcome === 'failed');
  return hasOwnError ? [...tests, { file, outcome }] : tests;
}

export default class {
  onInit(vitest) {
    this.vitest = vitest;
  }
  // Vitest calls the first up to version 3, and the second from version 3 on.
  onFinished() {
    this.onTestRunEnd();
  }
  onTestRunEnd() {
    if (this.isDone) return;
    this.isDone = true;
    const tests = this.vitest.state.getFiles().flatMap((file) => listTests(file, file.filepath, []));
    appendFileSync(new URL('${RECORD_FILE}', import.meta.url), tests.map((test) => JSON.stringify(test) + '\\n').join(''));
  }
}
`;

const MOCHA_HOOKS = `
const { appendFileSync } = require('fs');
const { files } = require('./settings.json');

exports.mochaHooks = {
  beforeAll() {
    const root = this.test.parent;
    if (files.length === 0) return;
    root.suites = root.suites.filter((suite) => files.includes(suite.file));
    root.tests = root.tests.filter((test) => files.includes(test.file));
  },
  // The test that ran, which after a retry is not the one that its suite holds.
  afterEach() {
    if (this.currentTest) outcomes.set(this.currentTest.file + this.currentTest.fullTitle(), this.currentTest.state);
  },
  afterAll() {
    let lines = '';
    this.test.parent.eachTest((test) => {
      const name = test.fullTitle();
      lines += JSON.stringify({ file: test.file, name, outcome: test.state || outcomes.get(test.file + name) }) + '\\n';
    });
    appendFileSync(__dirname + '/${RECORD_FILE}', lines);
  },
};
const outcomes = new Map();
`;

export function readPreloadedRunners(context: ReaderContext): Reader {
  const { command, env, files, scratch, only, results } = context;
  if (!files.hasNearby('package.json') && !/\b(?:node|npx|npm|pnpm|yarn)/.test(command)) return {};
  const option = `--require ${quoteOption(join(scratch, 'preload.cjs'))}`;
  // A runner takes files and names apart, and runs what is in both lists.
  const settings = {
    option,
    files: only.every(({ file }) => file) ? only.map(({ file = '' }) => join(files.root, file)) : [],
    pattern: only.every(({ name }) => name) ? only.map(({ name = '' }) => escapePattern(name)).join('|') : '',
  };
  writeFileSync(join(scratch, 'settings.json'), JSON.stringify(settings));
  writeFileSync(join(scratch, 'preload.cjs'), PRELOAD);
  writeFileSync(join(scratch, 'vitest.mjs'), VITEST_REPORTER);
  writeFileSync(join(scratch, 'mocha.cjs'), MOCHA_HOOKS);
  const announced = new Set<string>();
  return {
    // A task that comes from a monorepo's cache runs no test, and so records none.
    env: {
      NODE_OPTIONS: addOptions(env.NODE_OPTIONS, option),
      TURBO_FORCE: 'true',
      NX_SKIP_NX_CACHE: 'true',
    },
    readLine(line) {
      const path = /^(?:(?:JUNIT|JSON) report|Test results) written to:? (.+)/.exec(line)?.[1];
      if (path) announced.add(resolve(files.root, files.cwd, path));
    },
    finish() {
      const ours = readdirSync(scratch).filter((name) => name.startsWith('jest-'));
      for (const name of ours) addJestReport(context, join(scratch, name));
      if (addRecordedTests(context) + ours.length > 0) return;
      // The project writes a report of its own.
      const report = [...announced].find((path) => files.read(path) !== '');
      if (report?.endsWith('.json')) addJestReport(context, report);
      else if (report)
        for (const { className, name, outcome } of parseJUnit(report)) {
          const file = files.locate(className);
          if (name === className) results.addLoadFailure(file, file);
          else results.addTest(file, name.replaceAll(' > ', ' '), outcome, file);
        }
    },
  };
}

function addJestReport({ files, results }: ReaderContext, path: string): void {
  for (const suite of asList(asRecord(files.read(path)).testResults).map(asRecord)) {
    const file = files.locate(asText(suite.name));
    const tests = asList(suite.assertionResults).map(asRecord);
    for (const { fullName, status } of tests)
      results.addTest(
        file,
        asText(fullName),
        status === 'passed' || status === 'failed' ? status : 'skipped',
        file,
      );
    if (suite.status === 'failed' && !tests.some(({ status }) => status === 'failed'))
      results.addLoadFailure(file, file);
  }
}
