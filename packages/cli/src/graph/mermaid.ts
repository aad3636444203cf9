import type { Graph, PhaseNode, SkillNode } from './model.ts';

export function graphAsMermaid({ pipelines, skills }: Graph): string {
  const links = skills.flatMap(({ name, handoffs, calls }) => [
    ...handoffs.map(({ to, labels }) => ({ from: name, to, line: '==>', labels })),
    ...calls.map((to) => ({ from: name, to, line: '-.->', labels: ['calls'] })),
  ]);
  const drawn = new Set(links.map(({ from, to }) => `${from} ${to}`));
  for (const names of pipelines) {
    for (const [index, to] of names.slice(1).entries()) {
      const from = names[index] ?? '';
      if (!drawn.has(`${from} ${to}`)) links.push({ from, to, line: '-->', labels: [] });
      drawn.add(`${from} ${to}`);
    }
  }
  const own = new Set(skills.map(({ name }) => name));
  const others = new Set(links.flatMap(({ from, to }) => [from, to]).filter((name) => !own.has(name)));
  const lines = [
    ...skills.flatMap(skillLines),
    ...[...others].map(box),
    ...links.map(({ from, to, line, labels }) => edge(formatId(from), line, labels, formatId(to))),
  ];
  const direction = skills.some(({ phases }) => phases.length > 0) ? 'TB' : 'LR';
  return [`flowchart ${direction}`, ...lines.map((line) => `  ${line}`)].join('\n');
}

function skillLines({ name, checks, start, phases }: SkillNode): string[] {
  if (phases.length === 0) return [box(name)];
  const entry = `${formatId(name)}___start`;
  const inside = [
    'direction TB',
    `${entry}((" "))`,
    ...(checks.length > 0 ? [`${formatId(name)}___checks[/${quoted(checks)}/]`] : []),
    ...phases.map((phase) => formatId(name, phase.name) + formatShape(phase)),
    ...start.map(({ to, labels }) => edge(entry, '-->', labels, formatId(name, to))),
    ...phases.flatMap((phase) =>
      phase.next.map(({ to, labels }) => edge(formatId(name, phase.name), '-->', labels, formatId(name, to))),
    ),
  ];
  return [`subgraph ${box(name)}`, ...inside.map((line) => `  ${line}`), 'end'];
}

function formatShape({ name, isFinal, marks, requires }: PhaseNode): string {
  const text = quoted([name, ...marks, ...requires.map((gate) => `requires ${gate}`)]);
  return isFinal ? `([${text}])` : `[${text}]`;
}

const box = (skill: string): string => `${formatId(skill)}[${quoted([skill])}]`;

function edge(from: string, line: string, labels: string[], to: string): string {
  return `${from} ${line}${labels.length > 0 ? `|${quoted(labels)}|` : ''} ${to}`;
}

/** The prefix keeps a skill named `end` or `class` from being read as a keyword. */
const formatId = (...names: string[]): string => `s_${names.join('__').replaceAll('-', '_')}`;

/** Anything that Mermaid, or the HTML and markdown inside it, could act on goes in as an entity. */
function quoted(lines: string[]): string {
  const escaped = lines.map((line) =>
    line.replace(/["#$%&*;<>\\`|\p{Cc}]/gu, (mark) => `#${mark.charCodeAt(0)};`),
  );
  return `"${escaped.join('<br>')}"`;
}
