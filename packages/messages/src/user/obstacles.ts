import { keepStart } from '@omk-skills/text';
import type { CheckState, Obstacle, UnmetGate } from '@omk-skills/workflow';
import { MOST_NAMED, shownPath } from '../lists.ts';
import { type GatePhrases, gatePhrases } from './phrases.ts';

/** What a run still lacks, for the user. A gate's `hint` is left out, because it instructs the model. */
export function explainObstacles(obstacles: Obstacle[], language?: string): string[] {
  return explainAll(gatePhrases(language), obstacles);
}

function explainAll(say: GatePhrases, obstacles: Obstacle[]): string[] {
  return [...new Set(obstacles.flatMap((obstacle) => explain(say, obstacle)))];
}

function explain(say: GatePhrases, lack: Obstacle): string | string[] {
  switch (lack.kind) {
    case 'checks-pass': {
      const weakened = [...new Set(lack.doubts.map(({ path }) => path))];
      return [
        ...(lack.noneFound ? [say.noChecks] : []),
        ...lack.checks.map((check) => explainCheck(say, check)),
        ...(weakened.length > 0 ? [say.weakened(listFiles(say, weakened))] : []),
      ];
    }
    case 'checks-fail':
      return [say.mustFail, ...lack.checks.map((check) => explainCheck(say, check))].join(say.space);
    case 'same-failure':
      return say.sameFailure(lack.seen, lack.needed);
    case 'changed':
      if (!lack.forbidden) return say.noSnapshot;
      return [
        ...(lack.forbidden.length > 0 ? [say.forbidden(listFiles(say, lack.forbidden))] : []),
        ...(lack.lacksSome ? [say.noneChanged(lack.rule.some?.join(say.or) ?? '')] : []),
      ];
    case 'todos-done':
      return say.openTodos(lack.open.join(say.comma));
    case 'tasks-done':
      return say.openTasks(listFiles(say, lack.open));
    case 'plan-named':
    case 'plan-asked':
      return say.noPlan;
    case 'artifact':
      return lack.isWritten
        ? say.lacksHeadings(lack.path, lack.headings.join(say.comma))
        : say.notWritten(lack.path);
    case 'given':
      return say.notGiven(lack.name);
    case 'user-answered':
      return say.notAnswered;
    case 'user-refused':
      return say.notRefused;
    case 'user-chose':
      return lack.stale
        ? say.chooseAgain(lack.option, explainChanges(say, lack.stale))
        : say.notChosen(lack.option);
    case 'role-approved':
      return say.reviews[lack.state](lack.role) + explainChanges(say, lack.stale) + say.fullStop;
    case 'role-answered':
      return say.tooFewReports(lack.role, lack.count, lack.needed);
    case 'value': {
      if (lack.missing) return say.notMeasured(lack.missing.field, lack.missing.check);
      const demand = say.demands[lack.wanted.test](JSON.stringify(lack.wanted.bound));
      return lack.value === undefined
        ? say.notSet(lack.name, demand)
        : say.wrongValue(lack.name, keepStart(JSON.stringify(lack.value), 60), demand);
    }
    case 'all-of':
      return explainAll(say, lack.each as UnmetGate[]).join(say.space);
    case 'any-of':
      return say.oneOf(explainAll(say, lack.each as UnmetGate[]).join(say.space));
    case 'not':
      return say.closedWhile(JSON.stringify(lack.gate).replaceAll('"', ''));
    case 'unknown':
      return say.unknown(JSON.stringify(lack.gate));
    case 'cap':
      return say.atCap(lack.counter, lack.cap);
    case 'unheard':
      return say.unheard;
    case 'callee':
      return say.calleeOpen(lack.runId);
  }
}

function explainCheck(say: GatePhrases, check: CheckState): string {
  const { checks } = say;
  if (check.state === 'stale')
    return check.expiredAfter
      ? checks.expired(check.name, check.expiredAfter)
      : checks.stale(check.name, explainChanges(say, check.inputs ?? check.files));
  if (check.state === 'passed') return checks.passed(check.name);
  if (check.state === 'accepted') return checks.accepted(check.name);
  if (check.state !== 'failed') return checks.notRun(check.name);
  const { timed_out, cause, log } = check.result;
  if (timed_out) return checks.timedOut(check.name, log);
  return cause ? checks.couldNotRun(check.name, log) : checks.failed(check.name, log);
}

function explainChanges(say: GatePhrases, paths: string[] = []): string {
  return paths.length > 0 ? say.changedSince(listFiles(say, paths)) : '';
}

function listFiles(say: GatePhrases, paths: string[]): string {
  const named = paths.slice(0, MOST_NAMED).map(shownPath).join(say.comma);
  return paths.length > MOST_NAMED ? say.andMore(named, paths.length - MOST_NAMED) : named;
}
