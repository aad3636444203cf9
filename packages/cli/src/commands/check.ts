import { type BranchProblem, type BranchReport, checkBranch } from '@omk-skills/checks/branch';
import { checkPhrases, describeError } from '@omk-skills/messages';
import { own, Refusal } from '@omk-skills/workflow';
import { formatForGithub, formatSarif } from '../check/annotations.ts';
import { formatEvidence, MARKDOWN, TEXT } from '../check/evidence.ts';
import { language } from '../history/speech.ts';
import { printable } from '../install/preview.ts';
import { UserError } from '../user-error.ts';

const FORMATS = {
  text: (report: BranchReport): string => formatEvidence(report, TEXT),
  markdown: (report: BranchReport): string => formatEvidence(report, MARKDOWN),
  json: (report: BranchReport): string => `${JSON.stringify(report, null, 2)}\n`,
  github: formatForGithub,
  sarif: formatSarif,
};

interface CheckOptions {
  base?: string;
  replay?: boolean;
  waive?: string[];
  format: keyof typeof FORMATS;
}

export async function checkCommand({
  base,
  replay = false,
  waive = [],
  format,
}: CheckOptions): Promise<void> {
  const say = checkPhrases(language);
  // Ending through `exit` lets the base's worktree be removed. A running check has handlers of its own, which go first.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => setImmediate(() => process.exit(1)));
  const report = await checkBranch({
    cwd: process.cwd(),
    env: process.env,
    base,
    replay,
    waive,
    onCommand: (command, stage) => console.error(printable(say.running[stage](command))),
  }).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    const { kind, detail = '' } = error.problem as BranchProblem & { detail?: string };
    throw new UserError(printable(own(say.problems, kind)?.(detail) ?? describeError(error)), 2);
  });
  process.stdout.write(FORMATS[format](report));
  if (!report.ok) process.exitCode = 1;
}
