import type { HistoryProblem, LeftAlone, UndoPlan } from '@omk-skills/history';
import type { RunStatus } from '@omk-skills/hooks';
import type { Problem } from '@omk-skills/messages';

type Wording<Of extends { kind: string }, Kind extends Of['kind'] = Of['kind']> = {
  [One in Kind]: (problem: Of & { kind: One }) => string;
};

/** What `status`, `cancel`, `report`, `diff`, `undo` and `clean` say. Each language has to have it all. */
export interface Phrases {
  problems: Wording<HistoryProblem> &
    Wording<Problem, 'no-such-run' | 'run-damaged' | 'newer-format' | 'locked' | 'linked-folder'>;
  unwritable(cause: string): string;
  statuses: Record<RunStatus['status'], string>;
  status: {
    labels: Record<'task' | 'phase' | 'paused' | 'pipeline' | 'todos' | 'artifact' | 'next', string>;
    none(root: string): string;
    phase(phase: string, iteration: number, most: number): string;
    paused(reason: string, skill: string): string;
    todos(done: number, all: number): string;
    gated(phase: string): string;
  };
  cancel: {
    nothingOpen: string;
    ended(runId: string, status: string): string;
    done(runId: string): string;
    already(runId: string): string;
    howToGoOn(skill: string): string;
  };
  diff: {
    noFiles(runId: string): string;
    worktree(path: string): string;
    olderWorktree: string;
    partial: string;
    unstored(path: string): string;
    shared(path: string): string;
  };
  undo: {
    heading(runId: string, dir: string, target: string): string;
    targets: Record<UndoPlan['target']['kind'], (id: string) => string>;
    actions: Record<'restore' | 'recreate' | 'delete' | 'leave', string>;
    inexact: string;
    reasons: Record<LeftAlone['reason'], string>;
    gitUntouched: string;
    nothingToDo: string;
    question: string;
    declined: string;
    needsYes: string;
    howToTakeBack(undoId: string): string;
    done(changed: number, left: number): string;
  };
  clean: {
    nothing(days: number): string;
    removed(runs: number, size: string): string;
    wouldRemove(runs: number, size: string): string;
    holdsPlan(runId: string): string;
  };
}
