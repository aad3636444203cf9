// A plan of many tasks under --commit, with the harness killed at seeded random moments.
import { join } from 'node:path';
import fc from 'fast-check';
import { expect } from 'vitest';
import { bench, type Script } from './bench.ts';

type Work = Record<'files' | 'bytes' | 'processes', number>;

/** A prompt's hook has fewer steps than a command. A kill that is due after the last one does not happen. */
const fates = fc.oneof(
  fc.integer({ min: 1, max: 16 }).map((step): Script => [['doom-prompt', step], ['work']]),
  fc.integer({ min: 1, max: 28 }).map((step): Script => [['doom', step], ['work']]),
  fc.integer({ min: 12, max: 28 }).map((step): Script => [['doom', step], ['work']]),
);

export async function carryOutLongPlan(count: number, seed: number) {
  const numbers = Array.from({ length: count }, (_, index) => index + 1);
  const plan = numbers.map((number) => `- [ ] Make file ${1000 + number}\n`).join('');
  const jo = bench({ files: { 'tasks.md': plan } });
  jo.git('config', 'user.name', 'Jo');
  jo.git('config', 'user.email', 'jo@example.com');
  jo.env.NODE_OPTIONS = `--require ${JSON.stringify(join(import.meta.dirname, 'probe.cjs'))}`;
  // One conversation in three is doomed. Three in a row would rightly pause the run.
  const scripts = fc
    .sample(fc.noBias(fates), { seed, numRuns: count })
    .flatMap((doomed): Script[] => [[['work']], [['work']], doomed]);
  const { status, stdout, stderr } = await jo.run(['$carry-out tasks.md', '--commit'], ...scripts, [
    ['work'],
  ]);
  expect(status, stdout + stderr.slice(-2000)).toBe(0);

  expect(jo.file('tasks.md')).toBe(plan.replaceAll('[ ]', '[x]'));
  expect(jo.git('status', '--porcelain')).toBe('');
  const commits = jo.git('log', '--reverse', '--format=>%s', '--numstat').split('>').slice(2);
  expect(commits).toEqual(
    numbers.map((number) => `Make file ${1000 + number}\n\n1\t0\tdone-${number}.txt\n1\t1\ttasks.md\n`),
  );
  return { kills: stderr.split('SIGKILL').length - 1, costs: listCosts(jo.read('work.jsonl')) };
}

/** What all our processes did from the start of one conversation's work to the next's, in the order of the tasks. */
function listCosts(log: string): (Work & { task: number })[] {
  const costs: (Work & { task: number })[] = [];
  for (const entry of log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))) {
    const last = costs.at(-1);
    if (entry.task) costs.push({ task: entry.task, files: 0, bytes: 0, processes: 0 });
    else if (last) for (const kind of ['files', 'bytes', 'processes'] as const) last[kind] += entry[kind];
  }
  return costs;
}

/** Of a task that no kill came near. */
export function findUsualCost(costs: Work[]): Work {
  const median = (kind: keyof Work) =>
    costs.map((cost) => cost[kind]).sort((a, b) => a - b)[Math.floor(costs.length / 2)];
  return { files: median('files'), bytes: median('bytes'), processes: median('processes') };
}
