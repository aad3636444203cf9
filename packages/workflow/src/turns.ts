// When a run was at work. A turn goes from a prompt to a stop that is allowed, and what changes between two turns is
// not the run's doing.
import type { Run, Turn, TurnPoint } from '@omk-skills/schema';
import { diffStart } from './history.ts';

/** One turn or several, between two snapshots of the folder that now holds the work. */
export interface Span extends Omit<Turn, 'seen'> {
  /** Somebody else may have made any of its changes. */
  isUnsure?: boolean;
}

/** A called run has its caller's earlier turns too, since its gates judge the whole piece of work. */
export function listTurns(run: Run): Turn[] {
  const turns = run.turns ?? inferTurns(run);
  const last = turns.at(-1);
  if (!last || last.to || run.status === 'active') return turns;
  // A release that records no turns has ended the run.
  return [...turns.slice(0, -1), { ...last, to: listSteps(run).at(-1) ?? { at: run.updated_at } }];
}

/** The turns as they can be compared. A snapshot of another worktree, or a missing one, marks no boundary. */
export function listSpans(run: Run): Span[] {
  const isUsable = (point: TurnPoint | undefined): boolean =>
    point?.tree !== undefined && point.worktree === run.worktree?.path;
  const spans: Span[] = [];
  for (const turn of listTurns(run)) {
    const previous = spans.at(-1);
    if (!previous) {
      const isStart = turn.from.tree === diffStart(run);
      spans.push({ ...turn, from: isStart ? turn.from : { at: turn.from.at, tree: diffStart(run) } });
    } else if (isUsable(previous.to) && isUsable(turn.from)) spans.push({ ...turn });
    else {
      // Nobody watched the user's own checkout while the work was elsewhere.
      previous.isUnsure ||= !run.worktree && (previous.to?.worktree ?? turn.from.worktree) !== undefined;
      previous.unsure = [...(previous.unsure ?? []), ...(turn.unsure ?? [])];
      previous.to = turn.to;
    }
  }
  return spans.filter(({ to }) => !to || isUsable(to));
}

/** What is left of the spans from a moment of the run onwards. */
export function clipSpans(spans: Span[], moment: TurnPoint): Span[] {
  const [first, ...later] = spans.filter(({ to }) => !to || to.at >= moment.at);
  if (!first) return [];
  const isWhole = first.from.at > moment.at || first.from.tree === moment.tree;
  return [isWhole ? first : { ...first, from: moment }, ...later];
}

/** What there is of the spans up to a moment of the run. */
export function endSpans(spans: Span[], moment: TurnPoint): Span[] {
  return spans
    .filter(({ from }) => from.at <= moment.at)
    .map((span) => (span.to && span.to.at <= moment.at ? span : { ...span, to: moment }));
}

/** For a run from before turns were recorded: all its time but the pauses, and what it noted of the user's edits. */
function inferTurns(run: Run): Turn[] {
  const steps = listSteps(run);
  const start = toPoint(run, steps[0]?.at ?? run.activated_at, diffStart(run));
  const turns: Turn[] = [];
  let from: TurnPoint | undefined = start;
  for (const [index, step] of steps.entries()) {
    const note = run.history[index]?.note ?? '';
    const isFinal = index === steps.length - 1 && run.status !== 'active';
    const stops = isFinal || note.startsWith('paused') || note.startsWith('cancelled');
    if (from && stops) turns.push({ from, to: step });
    from = stops ? undefined : (from ?? step);
  }
  if (from && run.status !== 'active') turns.push({ from, to: { at: run.updated_at } });
  else if (from)
    turns.push({ from, to: run.idle_tree ? toPoint(run, run.updated_at, run.idle_tree) : undefined });
  return (run.evidence.excused ?? []).reduce(
    (split, { paths, tree, at }) =>
      tree ? split.flatMap((turn) => setApart(turn, paths, toPoint(run, at, tree), steps)) : split,
    turns,
  );
}

/** The user had edited `paths` by the time of `prompt`, and after the step before it. */
function setApart(turn: Turn, paths: string[], prompt: TurnPoint, steps: TurnPoint[]): Turn[] {
  if (prompt.at <= turn.from.at || prompt.at > (turn.to?.at ?? prompt.at)) return [turn];
  const before = steps.findLast(({ at, tree }) => tree && at >= turn.from.at && at < prompt.at) ?? turn.from;
  return [
    { from: turn.from, to: before },
    { from: before, to: prompt, except: paths },
    { from: prompt, to: turn.to },
  ];
}

function listSteps(run: Run): TurnPoint[] {
  return run.history.map(({ at, tree }, step) =>
    toPoint(run, at, step >= (run.worktree?.step ?? 0) ? tree : undefined),
  );
}

export function toPoint({ worktree }: Run, at: string, tree: string | undefined): TurnPoint {
  return { at, tree, worktree: worktree?.path };
}
