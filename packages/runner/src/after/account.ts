import { readReport, reportMarkdown } from '@omk-skills/history';
import { maskSecretsInJson } from '@omk-skills/text';
import type { Start } from '../before/prepare.ts';
import type { Result } from '../during/rounds.ts';
import type { Request } from '../request.ts';
import { chooseExitCode, formatClosing, nextCommand } from './closing.ts';

/** The run's report with what only `run` knows: as JSON under `--json`, and else as Markdown. */
export function formatAccount(asked: Request, start: Start, result: Result): string {
  // An account is passed on, and the user's own command may hold a key.
  const request = { ...asked, notify: undefined };
  const { ending, run, conversations, tokens, denied } = result;
  const report = run && readReport(start.root, run.run_id);
  if (!request.json) {
    const codeBlock = formatClosing(request, start, result).replace(/^(?=.)/gm, '    ');
    return `${codeBlock}\n${report ? `\n${reportMarkdown(report, request.language)}` : ''}`;
  }
  const asks = ending.kind === 'question';
  const unattended = {
    exit_code: chooseExitCode(result),
    harness: request.harness.adapter.id,
    root: start.root,
    branch: start.worktree?.branch,
    conversations,
    tokens: request.harness.headless.reportsUsage ? tokens : undefined,
    denied: [...denied],
    harnesses: [...result.harnesses],
    commits: request.commit ? result.commits : undefined,
    left_out: request.commit ? [...result.leftOut] : undefined,
    question: asks ? ending.text : undefined,
    options: asks ? run?.waitsWith : undefined,
    next: nextCommand({ ...request, language: 'en' }, start, result),
  };
  return `${JSON.stringify({ format: 1, ...report, unattended: maskSecretsInJson(unattended) }, null, 2)}\n`;
}
