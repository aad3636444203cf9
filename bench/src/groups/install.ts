import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fasterBy, type Group, skipped } from '../group.ts';
import { CLI, type Command, homeFor, interleave, node, timer } from '../measure.ts';
import { findNode24, NO_NODE24 } from '../node24.ts';
import { INSTALL_PEER, installPeers } from '../peer.ts';
import { copySkills, listSkillFolders, NEEDS_PUBLIC, pickEvenly } from '../public-skills.ts';

const SKILLS = 72;
const TARGET = 2;
const WHAT = `Install of ${SKILLS} public skills into three harnesses, Node 24`;
const HARNESSES = ['claude-code', 'codex', 'pi'];
/** It gives Codex and pi one folder, `.agents/skills`. */
const PEER_COPIES = 2;

export const install: Group = async ({ dir, runs, clock, publicSkills }) => {
  const picked = pickEvenly(listSkillFolders(publicSkills), SKILLS);
  const onNode24 = findNode24();
  if (!picked || !onNode24) return [skipped(WHAT, `at least ${TARGET} ×`, picked ? NO_NODE24 : NEEDS_PUBLIC)];
  copySkills(picked, join(dir, 'collection/skills'));

  const home = homeFor(dir);
  const countInstalled = (): number =>
    readdirSync(home, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('SKILL.md'))
      .length;
  const intoEmptyHome = (copies: number, ...args: string[]): Command => ({
    ...onNode24(node(dir, ...args)),
    before: () => rmSync(home, { recursive: true, force: true }),
    didWork: () => existsSync(home) && countInstalled() >= SKILLS * copies,
  });
  // A public skill may have a built-in one's name.
  const ours = [CLI, 'install', './collection', '--yes', '--override', '--harness', HARNESSES.join()];
  const peer = [join(installPeers(), INSTALL_PEER, 'bin/cli.mjs'), 'add', './collection'];
  const peerOptions = ['--copy', '--global', '--yes', '--skill', '*', '--agent', ...HARNESSES];
  const times = await interleave(
    {
      ours: timer(intoEmptyHome(HARNESSES.length, ...ours), clock),
      peer: timer(intoEmptyHome(PEER_COPIES, ...peer, ...peerOptions), clock),
    },
    runs,
  );
  return [fasterBy(WHAT, times.ours, ['`skills add --copy`', times.peer], TARGET)];
};
