import { expect, test } from 'vitest';
import { headless } from '../src/headless.ts';

test.each([
  ['linux', '/home/a b/.claude/skills/omk', 'Read(//home/a b/.claude/skills/omk/**)'],
  ['win32', 'C:\\Users\\张 三\\.claude\\skills\\omk', 'Read(//c/Users/张 三/.claude/skills/omk/**)'],
])('on %s, `verify` is granted in both shells, and %s may be read', (platform, folder, rule) => {
  const { args } = headless.command({ prompt: '', extraArgs: [], bundles: [folder], place: { platform } });
  expect(args).toEqual(
    expect.arrayContaining(['Bash(node *omk.cjs* verify*)', 'PowerShell(node *omk.cjs* verify*)', rule]),
  );
});
