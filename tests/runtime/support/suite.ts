// A small project whose tests a real runner runs, and a run in it that has only its evidence left to give.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { checking, commit, project } from './bed.ts';

export const APPROVAL = 'The tests pass, and the change looks right.\nVERDICT: APPROVE';

export const nodeTests = (...tests: string[]) =>
  `const { test } = require('node:test');\nconst assert = require('node:assert');\nconst lib = require('../lib.js');\n${tests.join('\n')}\n`;
export const ADDS = "test('adds two numbers', () => { assert.equal(lib.add(1, 2), 3); });";
export const HALVES = "test('halves a number', () => { assert.equal(lib.half(4), 2); });";
export const DOUBLES = "test('doubles a number', () => { assert.equal(lib.double(4), 8); });";

/** `half` is wrong, so its test fails. */
export const LIB = 'exports.add = (a, b) => a + b;\nexports.half = (n) => n / 4;\n';
export const FIXED_LIB = LIB.replace('n / 4', 'n / 2');

export const withCheck = (run: string) => ({
  'omk.config.json': JSON.stringify({ verify: [{ name: 'test', run }] }),
});

export const NODE_PROJECT = {
  ...withCheck('node --test test/*.test.js'),
  '.gitignore': 'node_modules\n__pycache__\n.pytest_cache\n',
  'lib.js': LIB,
  'test/add.test.js': nodeTests(ADDS),
  'test/half.test.js': nodeTests(HALVES),
};

export function startIn(files: Record<string, string>, options = {}) {
  return startAt(commit(project(files)), options);
}

export async function startAt(root: string, { baseline = true } = {}) {
  const chat = await checking(root);
  const verify = async (...args: string[]) => (await chat.omk('verify', ...args)).text;
  if (baseline) await verify();
  return {
    ...chat,
    verify,
    remove: (path: string) => rmSync(join(chat.root, path)),
    replace: (path: string, from: string | RegExp, to: string) =>
      chat.edit({ [path]: readFileSync(join(chat.root, path), 'utf8').replace(from, to) }),
    /** The reviewer gives this report, and the model tries to finish. Gives the answer. */
    async finish(report = APPROVAL) {
      chat.review(report);
      return (await chat.omk('phase', 'complete')).text;
    },
    isComplete: () => chat.run().status === 'complete',
  };
}
