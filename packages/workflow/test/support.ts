import type { Run } from '@omk-skills/schema';
import {
  createJudge,
  createMatcher,
  getMachine,
  judgedNow,
  listRoutes,
  transition,
  waivable,
} from '../src/index.ts';

/** A world with no other run and no skill. */
export const alone = (facts) => ({
  findRun: () => undefined,
  findSkill: () => undefined,
  canonicalName: (name) => name,
  gatherFacts: () => facts,
  newRunId: () => 'copy',
});

/** A run in a world that is only a map of files. A line that holds SKIP is a flag. */
export function play(workflow, { files = {}, checks = ['test'], next = [], ...seed } = {}) {
  const facts = {
    now: '2026-01-01T00:00:00.000Z',
    survey: () => ({ tree: facts.snapshot() }),
    changedDuring(spans) {
      const read = (point) => JSON.parse(point?.tree ?? facts.snapshot());
      if (spans.some(({ from }) => !from.tree.startsWith('{'))) return undefined;
      const changed = spans.flatMap(({ from, to }) =>
        Object.keys({ ...read(from), ...read(to) }).filter((path) => read(from)[path] !== read(to)[path]),
      );
      return [...new Set(changed)];
    },
    changedAfter: () => [],
    ignoredChangedAfter: () => [],
    lastStepInTranscript: () => undefined,
    snapshot: () => JSON.stringify(files),
    changedSince(snapshot, paths) {
      if (!snapshot.startsWith('{')) return undefined;
      const earlier = JSON.parse(snapshot);
      const changed = Object.keys({ ...earlier, ...files }).filter((path) => earlier[path] !== files[path]);
      return paths ? changed.filter(createMatcher(paths)) : changed;
    },
    correctedChecks: () => undefined,
    looksLikeTest: (path) => path.includes('test'),
    isLog: (path) => path.endsWith('.log'),
    doubts: () =>
      Object.entries(files).flatMap(([path, text]) =>
        text
          .split('\n')
          .filter((line) => line.includes('SKIP'))
          .map((line) => ({ path, kind: 'test-skipped', text: line })),
      ),
    exists: (path) => path in files,
    read: (path) => files[path],
    section: (path, heading) => new RegExp(`# ${heading}\n([^#]*)`).exec(files[path])?.[1].trim(),
    digest: (text) => text,
  };
  const declared = Object.entries(workflow.artifacts ?? {});
  const world = {
    facts,
    run: {
      ...{
        run_id: 'run',
        skill: 'skill',
        status: 'active',
        phase: '',
        iteration: 1,
        max_iterations: 50,
        stalls: 0,
      },
      ...{
        flags: {},
        settings: {},
        fields: {},
        counters: {},
        given: {},
        returned: {},
        todos: [],
        history: [],
      },
      ...{ unproven: [], pipeline: [], session_id: 'A', start_tree: facts.snapshot() },
      artifacts: Object.fromEntries(declared.map(([name, { path }]) => [name, path])),
      checks: checks.map((check) =>
        typeof check === 'string' ? { name: check, run: check, cwd: '.' } : check,
      ),
      evidence: { checks: [], baseline: {}, byproducts: [], failures: [], waivers: [], reports: [] },
      definition: { workflow, next, handoff: declared[0]?.[0] },
      ...seed,
    } as Run,
    send(event) {
      const result = transition(world.run, event, alone(facts));
      world.run = result.run;
      return result;
    },
    judge: () => createJudge(world.run, facts),
    machine: () => getMachine(world.run.definition),
    routes: () => listRoutes(world.judge()),
    edit: (edits) => Object.assign(files, edits),
    move: (to) => world.send({ kind: 'move', to }),
    write: (patch) => world.send({ kind: 'write', patch }),
    /** Each value is an exit code, or more of a result. */
    verify: (outcomes, more = {}) =>
      world.send({
        kind: 'verified',
        results: Object.entries(outcomes).map(([name, outcome]) => ({
          ...{ name, run: name, log: 'log', signature: 'same', exit_code: 1 },
          ...(typeof outcome === 'number' ? { exit_code: outcome } : outcome),
        })),
        isBaseline: facts.snapshot() === world.run.start_tree,
        isBeforeWork: facts.snapshot() === world.run.start_tree,
        outputs: [],
        edited: [],
        ...more,
      }),
    report: (role, verdict, { names = [], ...more } = {}) =>
      world.send({
        ...{ kind: 'reported', role, verdict, judged: judgedNow(world.judge()) },
        names: { doubt: ({ path }) => names.includes(path), unrelated: () => false },
        ...more,
      }),
    reply: (option, isAnswer = true) =>
      world.send({ kind: 'replied', isAnswer, choice: option && { runId: 'run', option, words: option } }),
    /** Waives those of the names that can be waived. */
    waive(...names) {
      const open = Object.entries(waivable(world.judge()));
      const waived = Object.fromEntries(
        open.map(([kind, all]) => [kind, all.filter((name) => names.includes(name))]),
      );
      world.send({ kind: 'replied', isAnswer: true, waivers: [{ ...waived, words: 'waive' }] });
    },
  };
  world.send({ kind: 'begin' });
  return world;
}
