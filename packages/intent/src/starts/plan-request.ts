import { fold } from '@omk-skills/text';
import { GRAMMAR, PLAN } from '../words/lists.ts';
import { consistsOf, dropLeading } from '../words/phrase-list.ts';
import { splitWords } from '../words/split.ts';

/** A longer task says more than a plain request does. */
const LONGEST_REQUEST = 300;
const QUOTATION_MARKS = /[“”‘’「」]/g;

/** What a task wants of a file with open tasks, which it names with `path`. */
export function readPlanRequest(task: string, path: string): 'asked' | 'mentioned' | 'unclear' {
  if (task.length > path.length + LONGEST_REQUEST) return 'unclear';
  const [before = [], ...rest] = task
    .split(path)
    .map((part) => splitWords(fold(part).replace(QUOTATION_MARKS, '')));
  const after = rest.flat();
  if (consistsOf([...before, ...after], PLAN.carryOut, PLAN.fillers, GRAMMAR.courtesy)) return 'asked';
  const isEdit = PLAN.editsText.opens(dropLeading(before, GRAMMAR.courtesy));
  return isEdit && !PLAN.carryOut.occursIn([...before, ...after]) ? 'mentioned' : 'unclear';
}
