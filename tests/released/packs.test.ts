import { join } from 'node:path';
import { expect, test } from 'vitest';
import { omkSkills, tempDir } from '../support/cli.ts';
import { chatIn, launcherIn, restoreCompiledPack } from './support/restore.ts';
import { PROJECT } from './support/runs.ts';
import { FIXTURES, HARNESSES, RELEASES } from './support/stored.ts';

const SOURCE = join(FIXTURES, 'source-pack');

test.each([
  ['lints clean', ['lint', SOURCE, '--max-warnings', '0']],
  ['passes its scenarios', ['test', SOURCE]],
  ['is drawn', ['graph', SOURCE, '--format', 'mermaid']],
  ['builds', ['build', SOURCE, '--out', 'out']],
])('a source pack written for the release %s', (_, args) => {
  const { status, stdout, stderr } = omkSkills(args, { cwd: tempDir() });
  expect(status, stdout + stderr).toBe(0);
});

test.each(RELEASES)('a pack compiled by %s installs, and runs to its handoff', (release) => {
  const home = tempDir();
  const args = ['install', restoreCompiledPack(release), '--harness', HARNESSES[release]];
  const { status, stderr } = omkSkills(args, { cwd: home, env: { HOME: home, PATH: '' } });
  expect(status, stderr).toBe(0);
  const chat = chatIn(PROJECT, launcherIn(home));
  chat.user('$launch --hotfix the sum');
  expect(chat.isHeld()).toBe(true);
  chat.refused('verify');
  expect(chat.state()).toMatchObject({ skill: 'ship', phase: 'building', counters: { cycles: 1 } });
  chat.write('sum.js', 'module.exports = (a, b) => a + b;\n');
  chat.omk('verify');
  // The pack's own text for the phase.
  expect(chat.omk('phase', 'review')).toContain('judge it, and ask the user');
  chat.writeArtifact('notes', ['Changes', 'Risks']);
  chat.delegate('inspector', 'VERDICT: APPROVE');
  chat.refused('phase', 'shipped');
  chat.isHeld('Shall I ship it?');
  chat.user('approve');
  chat.omk('phase', 'shipped');
  chat.omk('handoff', 'announce');
  chat.omk('phase', 'sent');
  expect(chat.state()).toMatchObject({ skill: 'announce', status: 'complete', flags: { loud: true } });
});
