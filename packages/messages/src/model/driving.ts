// What the model is told of the steps that `omk-skills run` takes, and of the user's words from a terminal.
import type { HandBack, Run } from '@omk-skills/schema';
import { phaseBegan } from '@omk-skills/workflow';
import type { HookOutcome } from '../outcomes.ts';
import type { RunView } from '../views.ts';
import { dataBlock } from './data-block.ts';

const NEXT_STEPS: Record<HandBack['for'], string> = {
  'next-task': 'What follows gets a fresh conversation.',
  review: 'The review is done elsewhere, and a fresh conversation gets the verdict.',
  commit: 'The gates are met, and code now commits the work.',
};

export function describeHandBack(handBack: HandBack): string {
  return `${NEXT_STEPS[handBack.for]} Do nothing more, and end your turn.`;
}

/** For the subagent that was started in the place of the outside reviewer. */
export function standDown({ role, settled }: Extract<HookOutcome, { kind: 'reviewed-outside' }>): string {
  const answers = {
    approve: `The ${role} has already approved the work as it is. Go on.`,
    reject: `The ${role} has already rejected the work as it is. Fix what it found first.`,
  };
  const answer = settled ? answers[settled] : describeHandBack({ for: 'review' });
  return `[omk] Another reviewer gives this verdict, so read nothing and judge nothing. Answer only: "${answer}"`;
}

/** The conversation that asked for these is over, so the next one must learn that they were given. */
export function listOutsideApprovals(run: Run, maxCharacters?: number): string {
  if (run.status !== 'active') return '';
  const latest = new Map(run.evidence.reports.map((report) => [report.role, report]));
  return [...latest.values()]
    .filter(({ by, verdict, step }) => by && verdict === 'approve' && step >= phaseBegan(run))
    .map(
      ({ role, findings = '' }) =>
        `The ${role} has reviewed the work and approved it. Ask again only if you change it. It said:\n${dataBlock('findings', findings, maxCharacters)}`,
    )
    .join('\n');
}

export function describeNewRemarks({ newRemarks = [] }: RunView, maxCharacters?: number): string {
  if (newRemarks.length === 0) return '';
  const block = dataBlock('task-additions', newRemarks.map((text) => `- ${text}`).join('\n'), maxCharacters);
  return `The user has just added this to the task. Where it differs from earlier words, it stands:\n${block}`;
}

/** The label of the data block with a commit hook's output. */
export const COMMIT_REFUSAL = 'commit-refused';

/** What `omk-skills run` adds to a conversation's first words. */
export const PROMPT_NOTES = {
  longTask: (file: string): string => `First read the whole task, in ${file}`,
  commitRefused: (messageFile: string): string =>
    `A commit hook refused the work, and its output is in the state, as ${COMMIT_REFUSAL}. Fix the cause, leave the hook as it is, and finish again: code makes the commit. If it is the message that was refused, rewrite ${messageFile}`,
  hung: 'The last conversation hung and was ended. Start no server or watcher in the foreground, and no command that waits for input',
};

export const LOGIN_PROMPT = 'This only checks the login. Use no tool, and answer with the one word OK.';

/** All that an outside reviewer is given. */
export function formatReviewPrompt(role: string, rolePrompt: string, briefPages: string[]): string {
  return [
    `You are asked for a review, as the ${role}. You can read the project's files, and change nothing. Load no skill.`,
    rolePrompt.trim(),
    ...(briefPages.length > 1
      ? ['All the pages of your brief follow here, so you need not open their files.']
      : []),
    ...briefPages,
    'End your report with the line VERDICT: APPROVE or VERDICT: REJECT.',
  ].join('\n\n');
}

/** Many plans have a step that says to commit. */
export function describeCommits({ driving, status }: Run): string {
  return driving?.commits && status === 'active'
    ? 'Code commits the finished work, so make no commit yourself.'
    : '';
}
