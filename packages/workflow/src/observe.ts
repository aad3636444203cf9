// Lets `omk-skills test --coverage` see what runs do in its process. With no observer, this costs nothing.
import type { Gate, Judge, Path } from './machine.ts';

export interface Observer {
  onPhase(skill: string, phase: string): void;
  /** A gate has let a move through, or kept it from being made. One that was merely shown to the model has not. */
  onGate(skill: string, path: Path, outcome: 'passed' | 'refused'): void;
}

/** One way of doing what was asked. `isShut` is for an obstacle that is no gate. */
interface Candidate {
  gates: Gate[];
  isShut?: boolean;
}

let observer: Observer | undefined;

export function setObserver(next: Observer | undefined): void {
  observer = next;
}

export function observePhase({ run }: Judge): void {
  observer?.onPhase(run.skill, run.phase);
}

/** Of the candidates, the first that is open is taken. */
export function observeChoice(judge: Judge, listCandidates: () => Candidate[]): void {
  if (!observer) return;
  for (const { gates, isShut } of listCandidates()) {
    const unmet = gates.filter((gate) => !judge.areMet([gate]));
    for (const { path } of unmet) observer.onGate(judge.run.skill, path, 'refused');
    if (unmet.length > 0 || isShut) continue;
    for (const { path } of gates) observer.onGate(judge.run.skill, path, 'passed');
    return;
  }
}
