import type { HistoryProblem } from '@omk-skills/history';
import {
  describeError,
  historyPhrases,
  type Language,
  noticePhrases,
  terminalLanguage,
} from '@omk-skills/messages';
import { isInUse } from '@omk-skills/project/in-use';
import { isDiskFull, isUnwritable } from '@omk-skills/project/storage';
import { own, Refusal } from '@omk-skills/workflow';
import { printable } from '../install/preview.ts';
import { UserError } from '../user-error.ts';

export const language: Language = terminalLanguage(process.env);
export const say: ReturnType<typeof historyPhrases> = historyPhrases(language);

// The table cannot import these problems' type, so it is held to it here.
say.problems satisfies { [Problem in HistoryProblem as Problem['kind']]: (problem: Problem) => string };

/** Gives a refusal its words, in the user's language. */
export function worded<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) {
      const describe = own(say.problems, error.problem.kind) as ((problem: unknown) => string) | undefined;
      throw new UserError(printable(describe?.(error.problem) ?? describeError(error)));
    }
    if (isDiskFull(error)) throw new UserError(say.diskFull);
    if (isInUse(error)) throw new UserError(noticePhrases(language).inUse(printable(error.path)));
    throw isUnwritable(error) ? new UserError(say.unwritable(printable(error.message))) : error;
  }
}

/** A file's name must not leave its line, or redraw the plan that it is part of. */
export function shownPath(path: string): string {
  return printable(/\p{Cc}/u.test(path) ? JSON.stringify(path) : path);
}
