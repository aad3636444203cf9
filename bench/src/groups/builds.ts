import { join } from 'node:path';
import { coldBuild } from '../cold-build.ts';
import { atMost, fasterBy, type Group, type Row, skipped } from '../group.ts';
import { interleave, timer } from '../measure.ts';
import { findNode24, NO_NODE24 } from '../node24.ts';
import { installPeers, PEER, peerBuild } from '../peer.ts';
import { copySkills, listSkillFolders, NEEDS_PUBLIC, pickEvenly } from '../public-skills.ts';
import { writeSkills } from '../skills.ts';

const targetFor = (count: number): number => (count === 200 ? 8 : 3);

const PUBLIC = { skills: 200, target: 10 };

export const builds: Group = async (options) => [
  ...(await generated(options)),
  ...(await publicProse(options)),
];

const publicProse: Group = async ({ dir, runs, clock, publicSkills }) => {
  const what = `Cold build, public prose, ${PUBLIC.skills} skills, Node 24`;
  const picked = pickEvenly(listSkillFolders(publicSkills), PUBLIC.skills);
  const onNode24 = findNode24();
  if (!picked || !onNode24)
    return [skipped(what, `at least ${PUBLIC.target} ×`, picked ? NO_NODE24 : NEEDS_PUBLIC)];
  const cwd = join(dir, 'public');
  for (const folder of ['skills', '.rulesync/skills']) copySkills(picked, join(cwd, folder), 'SKILL.md');
  const times = await interleave(
    {
      ours: timer(onNode24(coldBuild(cwd, 'skills', PUBLIC.skills)), clock),
      peer: timer(onNode24(peerBuild(installPeers(), cwd, PUBLIC.skills)), clock),
    },
    runs,
  );
  return [fasterBy(what, times.ours, [PEER, times.peer], PUBLIC.target)];
};

const generated: Group = async ({ dir, sizes, runs, clock }) => {
  const onNode24 = findNode24();
  if (!onNode24) return [skipped('Cold build, plain, 200 skills', `at least ${targetFor(200)} ×`, NO_NODE24)];
  const modules = installPeers();
  const rows: Row[] = [];
  const plainTimes = new Map<number, number>();
  for (const count of sizes) {
    const cwd = join(dir, String(count));
    writeSkills(join(cwd, 'plain'), count);
    writeSkills(join(cwd, 'helpers'), count, true);
    writeSkills(join(cwd, '.rulesync/skills'), count);
    const times = await interleave(
      {
        plain: timer(onNode24(coldBuild(cwd, 'plain', count)), clock),
        peer: timer(onNode24(peerBuild(modules, cwd, count)), clock),
        helpers: timer(onNode24(coldBuild(cwd, 'helpers', count)), clock),
      },
      runs,
    );

    const skills = `${count.toLocaleString('en')} skills, Node 24`;
    rows.push(
      fasterBy(`Cold build, plain, ${skills}`, times.plain, [PEER, times.peer], targetFor(count)),
      fasterBy(`Cold build, helpers in every body, ${skills}`, times.helpers, [PEER, times.peer], 1),
    );
    plainTimes.set(count, times.plain);
    const tenth = plainTimes.get(count / 10);
    if (tenth)
      rows.push(
        atMost(
          `Ten times the skills: cold build, ${skills}`,
          times.plain,
          [`${count / 10} skills`, tenth],
          11,
        ),
      );
  }
  return rows;
};
