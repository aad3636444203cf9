import type { SkillFrontmatter } from '@omk-skills/schema';
import { keepStart } from '@omk-skills/text';
import { calledSkills, getSkillMachine, type Machine } from '@omk-skills/workflow';
import { describeBound, describeGates } from './gates.ts';

export interface Arrow {
  to: string;
  labels: string[];
}

export interface PhaseNode {
  name: string;
  isFinal: boolean;
  marks: string[];
  /** The gates on every way in. */
  requires: string[];
  next: Arrow[];
}

export interface SkillNode {
  name: string;
  /** The workflow's own, each with its command. */
  checks: string[];
  start: Arrow[];
  phases: PhaseNode[];
  handoffs: Arrow[];
  calls: string[];
}

/** What both drawings show. */
export interface Graph {
  pipelines: string[][];
  skills: SkillNode[];
}

const TAKEN_BY_RUNTIME = { verify: 'only after verify', ready: 'also with --onward' };

export function buildGraph(
  chosen: SkillFrontmatter[],
  all: SkillFrontmatter[],
  show: { phases: boolean; pipelines: boolean },
): Graph {
  const aliases = new Map(all.flatMap(({ name, aliases = [] }) => aliases.map((alias) => [alias, name])));
  const named = (spelling: string): string => aliases.get(spelling) ?? spelling;
  const pipelines = chosen.map(({ pipeline = [] }) => pipeline.map(named)).filter(({ length }) => length > 1);
  const skills = chosen.map((frontmatter): SkillNode => {
    const machine = getSkillMachine(frontmatter);
    return {
      name: frontmatter.name,
      checks: ((show.phases && frontmatter.workflow?.checks) || []).map(
        ({ name, run = '', script }) => `check ${name}: ${script ? `script ${script}` : shorten(run)}`,
      ),
      ...(show.phases ? describePhases(machine) : { start: [], phases: [] }),
      handoffs: machine.handoffs.map(({ skill, args, when }) => ({
        to: named(skill),
        labels: [...(args ? [`with ${args}`] : []), ...describeGates(when)],
      })),
      calls: [...new Set(calledSkills(machine).map(named))],
    };
  });
  return {
    pipelines: show.pipelines ? [...new Map(pipelines.map((one) => [one.join(), one])).values()] : [],
    skills,
  };
}

function describePhases({ start, phases, counters }: Machine): Pick<SkillNode, 'start' | 'phases'> {
  return {
    start: start.map(({ phase, when }) => ({ to: phase, labels: describeGates(when) })),
    phases: [...phases].map(([name, phase]) => {
      const transitions = phase.next;
      const caps = [...new Set(transitions.flatMap(({ counts }) => counts ?? []))].flatMap((counter) => {
        const { max, 'at-max': to } = counters.get(counter) ?? {};
        return to && max !== undefined ? { to, labels: [`${counter} reaches ${describeBound(max)}`] } : [];
      });
      const marks = [
        phase['waits-for'] && `waits for the ${phase['waits-for']}`,
        phase.calls &&
          `calls ${phase.calls.skill}${phase.calls.each ? ` for each task of ${phase.calls.each}` : ''}`,
        phase.outcome === 'failure' && 'failure',
      ];
      const next = transitions.map(({ to, requires, counts, after }) => ({
        to,
        labels: [
          ...(after ? [TAKEN_BY_RUNTIME[after]] : []),
          ...describeGates(requires),
          ...(counts ? [`counts ${counts}`] : []),
        ],
      }));
      return {
        name,
        isFinal: phase.final === true,
        marks: marks.filter((mark) => typeof mark === 'string'),
        requires: describeGates(phase.requires),
        next: [...next, ...caps],
      };
    }),
  };
}

const LONGEST_COMMAND = 60;

export function shorten(command: string): string {
  const start = keepStart(command.trim(), LONGEST_COMMAND);
  return start === command.trim() ? start : `${start}…`;
}
