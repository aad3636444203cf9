import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { atMost, fasterBy, type Group, type Row, underMegabytes } from '../group.ts';
import { CLI, type Command, EMPTY_NODE, interleave, node, peakMemory, timer } from '../measure.ts';
import { installPeer, PEER, peerBuild } from '../peer.ts';
import { writeSkills } from '../skills.ts';

export const builds: Group = async ({ dir, sizes, runs, clock }) => {
  const modules = installPeer();
  const rows: Row[] = [];
  const plainTimes = new Map<number, number>();
  for (const count of sizes) {
    const cwd = join(dir, String(count));
    writeSkills(join(cwd, 'plain'), count);
    writeSkills(join(cwd, 'helpers'), count, true);
    writeSkills(join(cwd, '.rulesync/skills'), count);
    const [ours, theirs] = [coldBuild(cwd, 'plain', count), peerBuild(modules, cwd, count)];
    const times = await interleave(
      {
        empty: timer(node(cwd, '-e', '0'), clock),
        plain: timer(ours, clock),
        peer: timer(theirs, clock),
        helpers: timer(coldBuild(cwd, 'helpers', count), clock),
        lint: timer(node(cwd, CLI, 'lint', 'helpers'), clock),
      },
      runs,
    );

    const skills = `${count.toLocaleString('en')} skills`;
    const inEmpties = (time: number): string => `${(time / times.empty).toFixed(1)} × ${EMPTY_NODE}`;
    const compare = (what: string, time: number, factor: number): Row => {
      const row = fasterBy(`${what}, ${skills}`, time, [`${PEER}'s build`, times.peer], factor);
      return {
        ...row,
        ours: `${row.ours} (${inEmpties(time)})`,
        against: `${row.against} (${inEmpties(times.peer)})`,
      };
    };
    rows.push(
      compare('Cold build, plain', times.plain, 3),
      compare('Cold build, helpers in every body', times.helpers, 1),
      compare('Cold lint', times.lint, 1),
      underMegabytes(
        `Peak memory of a cold build, ${skills}`,
        peakMemory(ours),
        [PEER, peakMemory(theirs)],
        250,
      ),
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

function coldBuild(cwd: string, sources: string, count: number): Command {
  const out = join(cwd, 'dist');
  return {
    ...node(cwd, CLI, 'build', sources),
    before: () => rmSync(out, { recursive: true, force: true }),
    didWork: () =>
      readdirSync(out).filter((id) => readdirSync(join(out, id, 'skills')).length === count).length === 4,
  };
}
