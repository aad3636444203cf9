// Which gates the scenarios saw both refuse and pass, and which phases they entered.
import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { SkillSource } from '@omk-skills/compiler';
import type { Diagnostic } from '@omk-skills/compiler/diagnostics';
import { isInside } from '@omk-skills/project';
import { type Gate, getSkillMachine, type Machine, setObserver } from '@omk-skills/workflow';
import { describeGates } from '../graph/gates.ts';
import { shorten } from '../graph/model.ts';
import { checkSources } from '../sources.ts';
import { findPackRoot } from './find.ts';

export interface CoverageReport {
  gates: { covered: number; all: number };
  phases: { covered: number; all: number };
  gaps: Diagnostic[];
}

/** A phase, or a gate's path and what it did. */
type Sighting = string;

export class Coverage {
  readonly #skillsByRoot = new Map<string, SkillSource[]>();
  readonly #seen = new Map<SkillSource, Set<Sighting>>();
  #pending: [skill: string, Sighting][] = [];

  /** It is about the skills under the paths, and the skill beside a scenario that is named alone. */
  constructor(paths: string[]) {
    for (const given of paths) {
      const root = findPackRoot(given);
      if (root === undefined) continue;
      const skills =
        this.#skillsByRoot.get(root) ?? checkSources([root]).packs.flatMap((pack) => pack.skills);
      this.#skillsByRoot.set(root, skills);
      const folder = statSync(given).isDirectory() ? resolve(given) : dirname(resolve(given));
      for (const skill of skills)
        if (isInside(folder, skill.file) || isInside(dirname(skill.file), folder))
          this.#seen.set(skill, new Set());
    }
    setObserver({
      onPhase: (skill, phase) => this.#pending.push([skill, phase]),
      onGate: (skill, path, outcome) => this.#pending.push([skill, `${path.join('.')} ${outcome}`]),
    });
  }

  /** Credits what was seen since the last call to the scenario's own packs, or else to the skill of that name. */
  endScenario(root: string | undefined): void {
    const skills = [...(this.#skillsByRoot.get(root ?? '') ?? []), ...this.#seen.keys()];
    for (const [name, sighting] of this.#pending) {
      const skill = skills.find(({ frontmatter }) => frontmatter.name === name);
      if (skill) this.#seen.get(skill)?.add(sighting);
    }
    this.#pending = [];
  }

  report(): CoverageReport {
    const report: CoverageReport = {
      gates: { covered: 0, all: 0 },
      phases: { covered: 0, all: 0 },
      gaps: [],
    };
    for (const [skill, seen] of this.#seen) {
      const machine = getSkillMachine(skill.frontmatter);
      const count = (kind: 'gates' | 'phases', path: Gate['path'], gap: string | undefined): void => {
        report[kind].all++;
        if (gap === undefined) report[kind].covered++;
        else {
          const place = { file: skill.file, ...skill.locate(path, kind === 'phases' ? 'key' : undefined) };
          report.gaps.push({ ...place, rule: 'coverage', severity: 'warning', message: gap });
        }
      };
      for (const phase of machine.phases.keys())
        count(
          'phases',
          ['workflow', 'phases', phase],
          seen.has(phase) ? undefined : `The phase \`${phase}\` was never entered.`,
        );
      for (const [place, gates] of listGateGroups(machine)) {
        for (const gate of gates) {
          const unseen = ['refused', 'passed'].filter(
            (outcome) => !seen.has(`${gate.path.join('.')} ${outcome}`),
          );
          const gap = `The gate \`${shorten(describeGates([gate]).join())}\` ${place} never ${unseen.join(' or ')}.`;
          count('gates', gate.path, unseen.length > 0 ? gap : undefined);
        }
      }
    }
    return report;
  }
}

/** The gates that can keep a run from going somewhere. Those of a notice, a formula or a call's data cannot. */
function listGateGroups({ start, phases, handoffs }: Machine): [place: string, gates: Gate[]][] {
  const groups: ReturnType<typeof listGateGroups> = start.map(({ phase, when }) => [
    `on starting in \`${phase}\``,
    when,
  ]);
  for (const [name, { requires, next }] of phases) {
    groups.push([`on entering \`${name}\``, requires]);
    for (const way of next) groups.push([`from \`${name}\` to \`${way.to}\``, way.requires]);
  }
  for (const { skill, when } of handoffs) groups.push([`on the handoff to ${skill}`, when]);
  return groups;
}
