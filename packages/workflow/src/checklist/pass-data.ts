// What a pass is given beside its own task. None of it grows with the number of tasks.
import { posix } from 'node:path';
import type { Run, TaskList } from '@omk-skills/schema';
import { keepStart } from '@omk-skills/text';
import type { Facts, Judge } from '../machine.ts';
import { readSharedText } from './tasks.ts';

const MAX_WHOLE_TASK = 2000;
const MAX_SHARED_TEXT = 6000;
const MAX_FILES_BESIDE = 12;
const MAX_EARLIER_NOTES = 3;
const MAX_NOTE = 300;
/** Most projects have these, and they state no requirement. */
const BOILERPLATE = /^(?:licen[cs]e|changelog|code.of.conduct|security)\.md$/i;

/** A conversation that has done the task before has all of these. */
export const PASS_DATA_LABELS = ['part-of', 'rest-of-the-plan', 'files-beside-the-plan', 'tasks-before'];

export function gatherPassData({ run, facts }: Judge, list: TaskList): Run['data'] {
  const { path } = list;
  const texts = [
    keepStart(run.task, MAX_WHOLE_TASK),
    path && quoteSharedText(path, facts.read(path) ?? ''),
    path && listFilesBeside(facts, path).join('\n'),
    listEarlierNotes(list).join('\n'),
  ];
  return PASS_DATA_LABELS.map((label, index) => ({ label, text: texts[index] ?? '' })).filter(
    ({ text }) => text !== '',
  );
}

function quoteSharedText(path: string, plan: string): string {
  const text = readSharedText(plan);
  return text.length > MAX_SHARED_TEXT
    ? `${keepStart(text, MAX_SHARED_TEXT)}… (the rest is in ${path})`
    : text;
}

/** The documents, such as a spec and a design. The folders of the project's root are its code. */
export function listFilesBeside(facts: Facts, path: string): string[] {
  const folder = posix.dirname(path);
  const isDocument = (name: string): boolean =>
    folder === '.'
      ? name.endsWith('.md') && !BOILERPLATE.test(name)
      : name.endsWith('.md') || name.endsWith('/');
  return facts
    .list(folder)
    .filter(isDocument)
    .map((name) => posix.join(folder, name))
    .filter((other) => other !== path)
    .sort()
    .slice(0, MAX_FILES_BESIDE);
}

function listEarlierNotes({ tasks }: TaskList): string[] {
  return tasks
    .filter(({ end }) => end)
    .slice(-MAX_EARLIER_NOTES)
    .map(({ title, status, note }) => keepStart(`${title} (${status})${note ? `: ${note}` : ''}`, MAX_NOTE));
}
