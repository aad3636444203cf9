import type { Run } from '@omk-skills/schema';
import { getGateKind, type UnmetGate } from './gates/index.ts';
import type { Facts, Gate, Judge } from './machine.ts';
import { getMachine } from './normalize.ts';

export function createJudge(run: Run, facts: Facts): Judge {
  const judge: Judge = {
    run,
    machine: getMachine(run.definition),
    facts,
    unmet: (gates) => unmetGates(judge, gates),
    areMet: (gates) => gates.every((gate) => !getGateKind(gate.kind).unmet(gate, judge)),
    isRuledOut: (gate) => getGateKind(gate.kind).isFixed === true && !judge.areMet([gate]),
  };
  return judge;
}

export function unmetGates(judge: Judge, gates: Gate[]): UnmetGate[] {
  return gates.flatMap((gate) => {
    const lack = getGateKind(gate.kind).unmet(gate, judge) as UnmetGate | undefined;
    return lack ? [gate.hint ? { ...lack, hint: gate.hint } : lack] : [];
  });
}
