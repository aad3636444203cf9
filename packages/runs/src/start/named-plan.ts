// Finds the plan with open tasks that a run may be meant to carry out.
import { posix } from 'node:path';
import { readPlanRequest } from '@omk-skills/intent';
import type { Project } from '@omk-skills/project';
import type { Run } from '@omk-skills/schema';
import { isTaskHeading, readTasks, type Seed } from '@omk-skills/workflow';
import { listPathWords } from './named-files.ts';

const PLAN_FILE = /(?:\.(?:md|mdx|markdown|txt)|(?:^|\/)[^./]+)$/i;
/** spec-kit, OpenSpec and Kiro keep it under this name, in the folder of a feature. */
const PLAN_IN_FOLDER = 'tasks.md';

export function findNamedPlan(project: Project, { task, given = {}, cwd }: Seed): Run['named_plan'] {
  const listOpenTitles = (path: string): string[] =>
    readTasks((PLAN_FILE.test(path) && project.read(path)) || '')
      .filter(({ openBoxes }) => openBoxes.length > 0)
      .map(({ title }) => title);
  const isPlan = (path: string): boolean => listOpenTitles(path).length > 0;

  const named = listPathWords(project.root, task, cwd).flatMap(({ word, path }) => {
    // In "build the docs", the word is not meant as a folder.
    const isPath = /[/\\]/.test(word);
    const plan = [path, ...(isPath ? [posix.join(path, PLAN_IN_FOLDER)] : [])].find(isPlan);
    return plan ? { path: plan, request: readPlanRequest(task, word) } : [];
  });
  const asked = named.find(({ request }) => request === 'asked');
  if (asked) return { path: asked.path, is_asked: true };
  // Boxes in a file that was handed over may be mere notes, unless they are under the heading of a task.
  const handed = Object.values(given).filter(isPlan);
  const written = handed.findLast((path) => listOpenTitles(path).some(isTaskHeading));
  if (written && !named.some(({ path }) => path === written)) return { path: written, is_asked: true };
  if (named.length > 0) {
    const unclear = named.find(({ request }) => request === 'unclear');
    return unclear && { path: unclear.path, is_asked: false };
  }
  const [last] = handed.slice(-1);
  return last === undefined ? undefined : { path: last, is_asked: false };
}
