import { readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { tempDir } from '../support/cli.ts';
import { treeOf } from '../support/tree.ts';
import { chatIn, launcherIn, restoreScene, restoreUserInstall } from './support/restore.ts';
import { PROJECT } from './support/runs.ts';
import { FIRST, filesOf, HARNESSES, OWN_FILES, RELEASES, SECOND } from './support/stored.ts';

function releasedHome(release: string) {
  const { home, env, exits } = restoreUserInstall(release);
  // Node is all that is on the PATH, so that no harness of this machine is run.
  env.PATH = tempDir();
  symlinkSync(process.execPath, join(env.PATH, 'node'));
  return {
    home,
    exits: (status: number, command: string) => exits(status, [command, '--harness', HARNESSES[release]]),
  };
}

const receiptsIn = (home: string) =>
  Object.entries(filesOf(home))
    .filter(([path]) => path.endsWith('/omk-receipt.json'))
    .map(([, text]) => JSON.parse(text));

// The stored hooks are commands for a POSIX shell.
describe.skipIf(process.platform === 'win32').each(RELEASES)('a user install by %s', (release) => {
  test('passes doctor, which sees a file go missing', () => {
    const { home, exits } = releasedHome(release);
    expect(exits(0, 'doctor').includes('is too old')).toBe(release === FIRST);
    rmSync(join(home, '.codex/skills/omk/skills/ship/SKILL.md'));
    exits(1, 'doctor');
  });

  test('is uninstalled without a trace', () => {
    const { home, exits } = releasedHome(release);
    exits(0, 'uninstall');
    expect(treeOf(home)).toEqual(treeOf(tempDir(OWN_FILES)));
  });

  // Codex silently skips an entry that has changed or moved since its user approved it.
  test("keeps the user's Codex hooks in place, and names each of ours that needs approval again", () => {
    const { home, exits } = releasedHome(release);
    const hooks = () => JSON.parse(filesOf(home)['.codex/hooks.json']).hooks;
    const before = hooks();
    const said = exits(0, 'install');
    const after = hooks();
    const theirs = Object.entries(before).flatMap(([event, groups]) =>
      groups.flatMap((group, index) => (JSON.stringify(group).includes('omk.cjs') ? [] : [[event, index]])),
    );
    expect(theirs).not.toEqual([]);
    for (const [event, index] of theirs) expect(after[event][index]).toEqual(before[event][index]);
    const changed = Object.keys(after).filter((event) => !isDeepStrictEqual(after[event], before[event]));
    const named = /approve them again: ([\w, ]+)\. .*\/hooks/.exec(said)?.[1].split(', ') ?? [];
    expect(named.sort()).toEqual(changed.sort());
    expect(exits(0, 'install')).not.toContain('approve them again');
  });

  test("is upgraded, keeps the third party's pack, and is then uninstalled without a trace", () => {
    const { home, exits } = releasedHome(release);
    exits(0, 'install');
    exits(0, 'doctor');
    const receipts = receiptsIn(home);
    expect(receipts).toHaveLength(HARNESSES[release].split(',').length);
    for (const { packs, requested } of receipts) {
      expect(requested).toContain('shipyard');
      expect(packs.map(({ name }) => name)).toEqual(
        expect.arrayContaining(['shipyard', '@omk-skills/deep-dive']),
      );
    }
    const chat = chatIn(PROJECT, launcherIn(home));
    chat.user('$ship the sum');
    expect(chat.state()).toMatchObject({ skill: 'ship', phase: 'scoping' });
    exits(0, 'uninstall');
    expect(treeOf(home)).toEqual(treeOf(tempDir(OWN_FILES)));
  });
});

test.skipIf(process.platform === 'win32')(
  `an install by ${SECOND} that was killed is undone from its journal`,
  () => {
    const { home, cli } = restoreScene('interrupted-install', 10);
    expect(filesOf(home)['.codex/hooks.json']).toContain('omk.cjs');
    expect(readdirSync(home).join()).toContain('.omk-skills-journal-');
    expect(cli(['uninstall'])).toMatchObject({ status: 0, stderr: expect.stringContaining('was cut short') });
    expect(treeOf(home)).toEqual(treeOf(tempDir(OWN_FILES)));
  },
);
