// Reads the tasks of a plan, as spec-kit, OpenSpec, superpowers, Kiro and ralphex write them. A task is a `Task`
// heading where there are any, else a heading's group of boxes, else a top-level box with its children.
import { type Box, type Heading, measureIndent, readOutline } from './outline.ts';

export interface ChecklistTask {
  /** Stays the same when the task is moved, renumbered or ticked. */
  key: string;
  title: string;
  /** All its lines, as they are written. */
  text: string;
  /** Its first line, and the line after its last. */
  lines: [start: number, end: number];
  boxes: Box[];
  /** The boxes that are neither ticked nor optional. */
  openBoxes: Box[];
  /** False also for a `Task` heading that has no boxes, and so cannot be ticked. */
  isDone: boolean;
}

/** What must be true in the end is no work to do, so boxes under these are no tasks. */
export const CRITERIA_HEADINGS = ['Success Criteria', 'Acceptance Criteria', '成功标准', '验收标准'];
const TASK_WORDS = [
  'task',
  'iteration',
  'aufgabe',
  'tâche',
  'tarea',
  'tarefa',
  'задача',
  '任务',
  '任務',
  '迭代',
  'タスク',
  '작업',
];
const NUMBER = /^\s*#?(?:\d[\d.]*[a-z]?|[一二三四五六七八九十]+|[a-z](?=\s*[:：]))/;

/** A task's first line, and the line after its last. */
interface Span {
  title: string;
  start: number;
  end: number;
  boxes: Box[];
}

interface Section extends Span {
  level: number;
}

export function readTasks(markdown: string): ChecklistTask[] {
  const lines = markdown.split('\n');
  const seen = new Map<string, number>();
  return findSpans(lines).map(({ title, start, end, boxes }) => {
    const name = dropNumber(title);
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    const openBoxes = boxes.filter(({ isTicked, isOptional }) => !isTicked && !isOptional);
    return {
      key: count === 1 ? name : `${name} #${count}`,
      title,
      text: lines.slice(start, end).join('\n').trimEnd(),
      lines: [start, end],
      boxes,
      openBoxes,
      isDone: boxes.length > 0 && openBoxes.length === 0,
    };
  });
}

/** All that is no task's own text, such as the goal, the constraints and the criteria. */
export function readSharedText(markdown: string): string {
  const lines = markdown.split('\n');
  for (const task of readTasks(markdown)) lines.fill('', ...task.lines);
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

function findSpans(lines: string[]): Span[] {
  const sections = readSections(lines);
  const headed = mergeTaskSections(sections);
  if (headed.length > 0) return headed;
  const boxed = withoutPlanReview(withoutCriteria(sections).filter(({ boxes }) => boxes.length > 0));
  // One unnumbered heading over all the boxes is the list's title.
  const areGroups =
    boxed.filter(({ level }) => level > 0).length > 1 || boxed.some(({ title }) => isNumbered(title));
  return boxed.flatMap((section) =>
    areGroups && section.level > 0 ? [section] : splitByBox(section, lines),
  );
}

/** Each reaches to the next heading of any level. The first, of level 0, is what comes before any heading. */
function readSections(lines: string[]): Section[] {
  const open = ({ text, line, level }: Omit<Heading, 'kind'>): Section => ({
    title: text,
    level,
    start: line,
    end: lines.length,
    boxes: [],
  });
  let current = open({ text: '', line: 0, level: 0 });
  const sections = [current];
  for (const entry of readOutline(lines)) {
    if (entry.kind === 'box') current.boxes.push(entry);
    else {
      current.end = entry.line;
      current = open(entry);
      sections.push(current);
    }
  }
  return sections;
}

/** Each `Task` heading, with the sections below it. One that has `Task` headings below it only groups those. */
function mergeTaskSections(sections: Section[]): Span[] {
  const tasks: Section[] = [];
  let current: Section | undefined;
  for (const section of sections) {
    if (current && section.level <= current.level) current = undefined;
    if (isTaskHeading(section.title)) {
      if (current?.boxes.length === 0) tasks.pop();
      current = { ...section, boxes: [...section.boxes] };
      tasks.push(current);
    } else if (current) {
      current.end = section.end;
      current.boxes.push(...section.boxes);
    }
  }
  return tasks;
}

function withoutCriteria(sections: Section[]): Section[] {
  let criteriaLevel = Number.POSITIVE_INFINITY;
  return sections.filter(({ title, level }) => {
    if (level > criteriaLevel) return false;
    const isCriteria = CRITERIA_HEADINGS.some((name) => dropNumber(title).startsWith(name.toLowerCase()));
    criteriaLevel = isCriteria ? level : Number.POSITIVE_INFINITY;
    return !isCriteria;
  });
}

/** spec-kit ends a plan with a checklist about the plan itself. Unlike its tasks, those boxes have no id. */
function withoutPlanReview(sections: Section[]): Section[] {
  const hasIds = ({ boxes }: Section): boolean => boxes.some(({ text }) => /^t\d{3}/.test(simplify(text)));
  if (!sections.some(hasIds)) return sections;
  return sections.filter((section) => simplify(section.title) !== 'validation checklist' || hasIds(section));
}

function splitByBox({ boxes, end }: Section, lines: string[]): Span[] {
  const spans: Span[] = [];
  for (const box of boxes) {
    const last = spans.at(-1);
    if (last && (box.isNested || isNumberedUnder(last.title, box.text))) {
      last.boxes.push(box);
      if (!box.isNested) last.end = findItemEnd(box, lines, end);
    } else spans.push({ title: box.text, start: box.line, end: findItemEnd(box, lines, end), boxes: [box] });
  }
  return spans;
}

/** Kiro often writes `2.1` below `2.` with no indent. */
function isNumberedUnder(parent: string, child: string): boolean {
  const number = /^(\d+)(?:\.0?)? /.exec(simplify(parent))?.[1];
  return number !== undefined && /^(\d+)\.\d/.exec(simplify(child))?.[1] === number;
}

function findItemEnd({ line, indent }: Box, lines: string[], limit: number): number {
  const isInside = (text = ''): boolean => text.trim() === '' || measureIndent(text) > indent;
  let end = line + 1;
  while (end < limit && isInside(lines[end])) end++;
  return end;
}

function simplify(title: string): string {
  return title.toLowerCase().replace(/[*`]/g, '').replace(/\s+/g, ' ').trim();
}

export function isTaskHeading(title: string): boolean {
  const plain = simplify(title);
  return TASK_WORDS.some(
    (word) =>
      plain.startsWith(word) && NUMBER.test(plain.slice(word.length)) && !plain.startsWith(`${word}s`),
  );
}

function isNumbered(title: string): boolean {
  return dropNumber(title) !== simplify(title);
}

/** `Task 2: CSV`, `Phase 3 - CSV`, `T004 CSV`, `1.2 CSV` and `阶段一：CSV` all become `csv`. A bare `Task 2` stays. */
export function dropNumber(title: string): string {
  const plain = simplify(title);
  const numbering = [
    /^[a-z]?\d[\d.]*[\s.)、:：]+/,
    /^\p{L}+ ?[\d.一二三四五六七八九十]+\p{L}{0,2} ?[:：、–—-] ?/u,
  ];
  const found = numbering.find((pattern) => pattern.test(plain));
  return (found && plain.replace(found, '')) || plain;
}
