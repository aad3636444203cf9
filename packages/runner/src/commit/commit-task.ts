// `--commit`: a task whose gates are met is committed, and only then finished.
import { dirname, join } from 'node:path';
import { openCatalog, readLayer } from '@omk-skills/bundle';
import { COMMIT_REFUSAL, describeError, pauseReason, runPhrases } from '@omk-skills/messages';
import { removeFile } from '@omk-skills/project/file-changes';
import { GitError, withoutRepositoryVariables } from '@omk-skills/project/git';
import { locateProgram } from '@omk-skills/project/programs';
import { readIfFile, writeWhole } from '@omk-skills/project/storage';
import { changeRuns, previewRuns, type RunWriter } from '@omk-skills/runs';
import type { Commit } from '@omk-skills/schema';
import { asText, keepEnd, parseObject } from '@omk-skills/text';
import { editedSince, listUnheard, Refusal } from '@omk-skills/workflow';
import { plain } from '../display.ts';
import { sendToRun } from '../driven-run.ts';
import { refresh } from '../during/refresh.ts';
import { supervise, withScratch } from '../during/supervise.ts';
import { chargeTo } from '../during/usage.ts';
import type { Ending, Job } from '../job.ts';
import type { Tally } from '../tally.ts';
import { Checkout } from './checkout.ts';
import { saveMessage } from './message.ts';
import { OwnFileFinder, type OwnFiles } from './own-files.ts';
import { type Staged, stage, takeBackWhatHooksAdded, updateUsersIndex } from './staging.ts';

const KEPT_OUTPUT_CHARACTERS = 4000;
/** Git exits with this whatever the code of the hook that refused, and with another for a failure of its own. */
const HOOK_REFUSED = 1;

interface Plan {
  checkout: Checkout;
  head: string | undefined;
  own: OwnFiles;
  messageFile: string;
}

type Attempt = { ending: Ending } | { refusal: string } | { id: string | undefined };

/** Gives the ending if the job cannot go on. Otherwise the task is finished, or it is the model's again. */
export async function commitTask(job: Job, tally: Tally, runId: string): Promise<Ending | undefined> {
  const phrases = runPhrases(job.language);
  try {
    const plan = previewRuns(job.place.project, writerOptions(job), (runs) => planCommit(job, runs, runId));
    if (!plan) return undefined;
    const attempt = await chargeTo(job, tally, () =>
      withScratch((scratch) => commit(job, tally, plan, scratch)),
    );
    if ('ending' in attempt) return attempt.ending;
    if ('id' in attempt) return void finishTask(job, tally, runId, plan, attempt.id);
    job.display.say(phrases.commitRefused);
    sendToRun(job.place.project, runId, { kind: 'set-data', blocks: { [COMMIT_REFUSAL]: attempt.refusal } });
    return undefined;
  } catch (error) {
    if (!(error instanceof GitError || error instanceof Refusal)) throw error;
    return { kind: 'pause', cause: { cause: 'commit', detail: describeError(error) } };
  }
}

/** The next task's run is made here, from the skills of the first harness. */
function writerOptions({ workers: [{ harness, layouts }] }: Job): Parameters<typeof changeRuns>[1] {
  const catalog = openCatalog(layouts.map(({ plugin }) => readLayer(plugin)));
  return { catalog, harnessId: harness.adapter.id, explainPause: pauseReason };
}

/** Undefined when the files or the task have changed since the gates were met. */
function planCommit(job: Job, runs: RunWriter, runId: string): Plan | undefined {
  const phrases = runPhrases(job.language);
  const run = runs.get(runId);
  const edited = editedSince(runs.judge(run), run.handed_back?.tree ?? '');
  if (edited?.length !== 0 || listUnheard(run).length > 0) return undefined;
  const checkout = Checkout.find(runs.snapshots(run).dir, job.place.env);
  if (!checkout) throw new GitError(phrases.noRepository);
  if (checkout.isMidMerge()) throw new GitError(phrases.midMerge);
  const head = checkout.resolve('HEAD');
  const messageFile = saveMessage(runs, run);
  const finder = new OwnFileFinder(runs, run, checkout, head);
  const { ticks } = runs.send(runId, { kind: 'committed', commit: {} });
  return { checkout, head, own: finder.find(ticks), messageFile };
}

/** Beside the message. It names the commit's parent from before git starts until the run has the commit on record. */
const pendingFile = ({ messageFile }: Plan): string => join(dirname(messageFile), 'commit-pending.json');

async function commit(job: Job, tally: Tally, plan: Plan, scratch: string): Promise<Attempt> {
  const { checkout, head } = plan;
  const stagedByUser = new Set(job.commits?.staged);
  const unrecorded = findUnrecordedCommit(plan);
  if (unrecorded) updateUsersIndex(checkout, unrecorded, stagedByUser, plan.own);
  const staged = stage(checkout, head, plan.own, scratch);
  if (!staged) return { id: unrecorded?.commit };

  writeWhole(pendingFile(plan), JSON.stringify({ format: 1, parent: head }));
  const failure = await runGitCommit(job, tally, plan, staged, scratch);
  // A hook that runs after the commit may be the one that was cut short.
  if (failure && checkout.resolve('HEAD') === head) {
    removeFile(pendingFile(plan));
    return failure;
  }
  takeBackWhatHooksAdded(checkout, staged);
  const id = checkout.resolve('HEAD');
  if (id) updateUsersIndex(checkout, { parent: head, commit: id }, stagedByUser, plan.own);
  return { id };
}

/** One that git made for this task, after or just before `omk-skills run` was killed. */
function findUnrecordedCommit(plan: Plan): { parent: string | undefined; commit: string } | undefined {
  const pending = parseObject(readIfFile(pendingFile(plan)) ?? '');
  const parent = asText(pending?.parent) || undefined;
  const { checkout, head } = plan;
  return pending && head && checkout.resolve('HEAD^') === parent ? { parent, commit: head } : undefined;
}

/** With the user's hooks, which may take as long as their tests do. A budget that runs out does not cut them short. */
async function runGitCommit(
  job: Job,
  tally: Tally,
  { checkout, messageFile }: Plan,
  { index }: Staged,
  scratch: string,
): Promise<Attempt | undefined> {
  const phrases = runPhrases(job.language);
  const place = { ...job.place, project: checkout.top, env: withoutRepositoryVariables(job.place.env) };
  const args = ['commit', '--quiet', '--cleanup=whitespace', '--file', messageFile];
  let output = '';
  let heardAt = Date.now();
  const end = await supervise<Attempt>(
    locateProgram('git', place.env),
    { args, env: { GIT_INDEX_FILE: index } },
    { place, scratch },
    {
      hear(line) {
        output = keepEnd(`${output}${plain(line)}\n`, KEPT_OUTPUT_CHARACTERS);
        heardAt = Date.now();
        return false;
      },
      look() {
        const ending = refresh(job, tally);
        job.display.show(tally);
        if (ending) return { ending };
        if (job.signal.aborted) return { ending: { kind: 'pause', cause: { cause: 'interrupted' } } };
        const isSilent = Date.now() - heardAt > job.idleMinutes * 60_000;
        const detail = phrases.cutShort.silent(job.idleMinutes);
        return isSilent ? { ending: { kind: 'pause', cause: { cause: 'commit', detail } } } : undefined;
      },
    },
  );
  if ('cut' in end) return end.cut;
  if (!end.crash) return undefined;
  if (end.exit === HOOK_REFUSED) return { refusal: output.trim() || end.crash.message };
  return { ending: { kind: 'pause', cause: { cause: 'commit', detail: end.crash.message } } };
}

function finishTask(job: Job, tally: Tally, runId: string, plan: Plan, id: string | undefined): void {
  const phrases = runPhrases(job.language);
  const { leftOut } = plan.own;
  const record: Commit = { id, left_out: leftOut.length > 0 ? leftOut : undefined };
  if (id) {
    tally.commits.push(id);
    job.display.say(phrases.committed(id.slice(0, 7), readIfFile(plan.messageFile)?.split('\n')[0] ?? ''));
  }
  for (const path of leftOut) tally.leftOut.add(path);
  if (leftOut.length > 0) job.display.say(phrases.leftOut(leftOut.join(', ')));
  changeRuns(job.place.project, writerOptions(job), (runs) => {
    const { run } = runs.send(runId, { kind: 'committed', commit: record });
    // No model is there to take the handoff.
    if (!run.caller) runs.send(runId, { kind: 'onward' });
  });
  removeFile(pendingFile(plan));
}
