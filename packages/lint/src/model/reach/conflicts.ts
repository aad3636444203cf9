import { isDeepStrictEqual } from 'node:util';
import type { ChangeRule } from '@omk-skills/schema';
import type { Gate } from '@omk-skills/workflow';
import type { Path } from '../finding.ts';
import { areApart, isCovered, isNegated, lookApart } from './patterns.ts';

/** Why gates that are needed together cannot all be met. */
export interface Conflict {
  path: Path;
  message: string;
  hint: string;
  /** It must not stop a build: the gates may be met after all, or no run depends on them. */
  isMild?: boolean;
}

const listed = (names: string[]): string => names.map((name) => `\`${name}\``).join(', ');
const ofKind = <Value>(gates: Gate[], kind: string) =>
  gates.filter((gate): gate is Gate & { value: Value } => gate.kind === kind);

function phaseNamedBy({ kind, value, in: where, path }: Gate): [string | undefined, Path] {
  return kind === 'changed'
    ? [(value as ChangeRule).since, [...path, 'changed', 'since']]
    : [where, [...path, 'in']];
}

/** `visited` has each phase that a run may have entered when the gates are judged. */
export function latePhases(gates: Gate[], visited: Set<string>): Conflict[] {
  return gates.flatMap((gate) => {
    const [phase, path] = phaseNamedBy(gate);
    if (phase === undefined || visited.has(phase)) return [];
    const hint =
      visited.size > 0
        ? `Name a phase that comes before: ${listed([...visited])}.`
        : 'No phase comes before the start.';
    return { path, message: `No run has been in \`${phase}\` when it comes to this gate.`, hint };
  });
}

export function contradictions(gates: Gate[]): Conflict[] {
  return [...barredChanges(gates), ...failingAndPassing(gates), ...twoChoices(gates), ...opposites(gates)];
}

function barredChanges(gates: Gate[]): Conflict[] {
  const all = ofKind<ChangeRule>(gates, 'changed');
  return all.flatMap(({ value: { some, since }, path: at }): Conflict[] => {
    if (!some) return [];
    const rules = all.map(({ value }) => value).filter((rule) => rule.since === since);
    const wanted = some.filter((one) => !isNegated(one));
    const isBarred = (one: string): boolean => rules.some(({ never }) => never && isCovered(one, never));
    const allAre = (apart: typeof areApart): boolean =>
      wanted.every(
        (one) =>
          isBarred(one) ||
          rules.some(({ only }) => only?.every((other) => isNegated(other) || apart(one, other))),
      );
    const path = [...at, 'changed', 'some'];
    if (wanted.length === 0)
      return [{ path, message: '`some` matches no file.', hint: 'Put a pattern before those with `!`.' }];
    const asks = `\`some\` asks for a change to ${listed(wanted)}`;
    if (wanted.every(isBarred))
      return [{ path, message: `${asks}, which \`never\` forbids.`, hint: 'Narrow `never`.' }];
    if (allAre(areApart))
      return [{ path, message: `${asks}, which \`only\` does not allow.`, hint: 'Add it to `only`.' }];
    if (!allAre(lookApart)) return [];
    const message = `${asks}, which \`only\` does not allow unless one lies inside the other.`;
    return [{ path, message, hint: 'Add it to `only`, or write its whole path.', isMild: true }];
  });
}

function failingAndPassing(gates: Gate[]): Conflict[] {
  const passing = ofKind<string[] | undefined>(gates, 'checks-pass').map(({ value }) => value);
  return ofKind<string[] | undefined>(gates, 'checks-fail')
    .filter(({ value }) =>
      value ? value.every((name) => passing.flat().includes(name)) : passing.includes(undefined),
    )
    .map(({ value, path }) => ({
      path,
      message: `${value ? listed(value) : "The project's checks"} cannot both pass and fail on one route.`,
      hint: 'Ask for the failure on one transition, and for the pass on a later one.',
    }));
}

function twoChoices(gates: Gate[]): Conflict[] {
  const choices = ofKind<string>(gates, 'user-chose');
  return choices.flatMap(({ value, in: where, path }, index) => {
    const rival = choices.slice(0, index).find((other) => other.in === where && other.value !== value);
    if (!rival) return [];
    const message = `The user cannot choose both \`${rival.value}\` and \`${value}\` in one phase.`;
    return { path, message, hint: 'Put them under `any-of`.' };
  });
}

function opposites(gates: Gate[]): Conflict[] {
  return ofKind(gates, 'not')
    .filter(({ value }) => gates.some(({ written }) => isDeepStrictEqual(written, value)))
    .map(({ path }) => ({
      path,
      message: 'One route asks for a gate and for its opposite.',
      hint: 'Remove one, or put them under `any-of`.',
    }));
}
