import { applyUndo, type LeftAlone, planUndo, type UndoPlan } from '@omk-skills/history';
import { say, shownPath, worded } from '../history/speech.ts';
import { ask, atTerminal } from '../install/carry-out.ts';
import { padToWidth } from '../table.ts';
import { UserError } from '../user-error.ts';

/** For any other reason, a file is left alone on purpose. */
const FAILURES: LeftAlone['reason'][] = ['not-stored', 'in-the-way', 'no-access'];
const UNKNOWN_OWNER: LeftAlone['reason'][] = ['turn-end', 'commit', 'other-run'];

export async function undo(
  id: string | undefined,
  { to, all, yes }: { to?: string; all?: boolean; yes?: boolean },
): Promise<void> {
  const plan = worded(() => planUndo(process.cwd(), id, { to, all }));
  console.log(describe(plan));
  if (plan.steps.length > 0 && !yes) await confirm();
  // Said before any file changes, so that it is on the screen even after a kill.
  const done = worded(() => applyUndo(plan, (undoId) => console.log(say.undo.howToTakeBack(undoId))));
  const left = [...plan.left, ...done.left];
  for (const one of done.left) console.log(leftRow(one));
  console.log(plan.steps.length > 0 ? say.undo.done(done.changed, left.length) : say.undo.nothingToDo);
  if (left.some(({ reason }) => FAILURES.includes(reason))) process.exitCode = 1;
}

async function confirm(): Promise<void> {
  if (!atTerminal()) throw new UserError(say.undo.needsYes);
  const answer = await ask(say.undo.question);
  if (!/^(?:y|yes|是|好|继续)$/i.test(answer ?? '')) throw new UserError(say.undo.declined);
}

function describe({ runId, dir, target, steps, left, others }: UndoPlan): string {
  const { heading, targets, actions, inexact, gitUntouched } = say.undo;
  return [
    heading(runId, shownPath(dir), targets[target.kind](target.id)),
    ...steps.map(({ path, found, wanted, isInexact }) =>
      row(actions[wanted ? (found ? 'restore' : 'recreate') : 'delete'], path, isInexact && inexact),
    ),
    ...left.map(leftRow),
    ...(others.length > 0 ? [say.undo.others(others.length)] : []),
    ...(left.some(({ reason }) => UNKNOWN_OWNER.includes(reason)) ? [say.undo.howToTakeAll] : []),
    gitUntouched,
  ].join('\n');
}

function leftRow({ path, reason, otherRun }: LeftAlone): string {
  return row(say.undo.actions.leave, path, say.undo.reasons[reason] + (otherRun ? `: ${otherRun}` : ''));
}

function row(action: string, path: string, remark: string | false | undefined): string {
  return `  ${padToWidth(action, 10)}${shownPath(path)}${remark ? `  (${remark})` : ''}`;
}
