import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { explainLogIn, runPhrases } from '@omk-skills/messages';
import { findSecrets, maskSecrets } from '@omk-skills/text';
import type { Start } from '../before/prepare.ts';
import type { Worktree } from '../before/worktree.ts';
import { elapsed, oneLine, plain } from '../display.ts';
import { continuePrompt } from '../during/prompt.ts';
import type { Result } from '../during/rounds.ts';
import type { Request } from '../request.ts';
import { isForPowerShell, quoteWord, runInFolder } from './shell-line.ts';

const MAX_DENIED_SHOWN = 10;

export function chooseExitCode({ ending, run }: Result): 0 | 1 | 3 {
  if (ending.kind === 'question') return 3;
  return ending.kind === 'by-run' && run?.status === 'complete' ? 0 : 1;
}

function inFolder({ place }: Request, { worktree }: Start, command: string): string {
  return worktree ? runInFolder(place, worktree.root, command) : command;
}

/** The command that answers the run's question, or takes it up again. */
export function nextCommand(request: Request, start: Start, { ending, run }: Result): string | undefined {
  const { harness, fallbacks, reviewer, maxMinutes, maxTokens, language } = request;
  // This line ends up in logs and notifications, and the harness's arguments may hold a key of any form.
  const notify = findSecrets(request.notify ?? '').length > 0 ? undefined : request.notify;
  if (!run || (ending.kind !== 'question' && run.status !== 'paused')) return undefined;
  const prompt = ending.kind === 'question' ? runPhrases(language).yourAnswer : continuePrompt(run.outermost);
  const options = {
    harness: harness.adapter.id,
    fallback: fallbacks.map(({ adapter }) => adapter.id).join(','),
    reviewer: reviewer && [reviewer.harness.adapter.id, reviewer.model].filter(Boolean).join(':'),
    'max-minutes': maxMinutes,
    'max-tokens': maxTokens,
    notify,
  };
  const words = Object.entries(options).flatMap(([name, value]) =>
    value ? [`--${name}`, String(value)] : [],
  );
  if (request.commit) words.push('--commit');
  const quotedWords = [prompt, ...words].map((word) => quoteWord(request.place, word));
  return inFolder(request, start, `omk-skills run ${quotedWords.join(' ')}`);
}

/** What the user reads when they come back: the outcome, and the way on. */
export function formatClosing(request: Request, start: Start, result: Result): string {
  const phrases = runPhrases(request.language);
  const { ending, run, conversations, tokens } = result;
  const next = nextCommand(request, start, result);
  const denied = chooseExitCode(result) === 0 ? [] : [...result.denied].slice(0, MAX_DENIED_SHOWN);
  const spent = [
    phrases.spent(conversations, elapsed(result)),
    tokens > 0 && phrases.tokens(tokens),
    request.commit && phrases.commits(result.commits.length),
  ];
  const paragraphs = [
    describeOutcome(request, result),
    result.leftOut.size > 0 && [phrases.leftOut([...result.leftOut].map(oneLine).join(', '))],
    denied.length > 0 && [phrases.denied(request.harness.adapter.title), ...denied.map(indented)],
    next &&
      (ending.kind === 'question' && run
        ? [phrases.toAnswer, `  ${next}`, phrases.orInConversation(run.outermost)]
        : [phrases.toGoOn, `  ${next}`]),
    (next || start.worktree) && isForPowerShell(request.place) && [phrases.forPowerShell],
    next && request.extraArgs.length > 0 && [phrases.repeatExtraArgs],
    start.worktree &&
      chooseExitCode(result) === 0 && [
        phrases.toBringHome,
        ...listMergeCommands(
          request,
          start.worktree,
          request.commit === true && result.leftOut.size === 0,
        ).map((line) => `  ${line}`),
      ],
    [
      spent.filter(Boolean).join(' · '),
      start.worktree && phrases.worktree(start.worktree.root, start.worktree.branch),
      run && phrases.seeReport(inFolder(request, start, `omk-skills report ${run.run_id}`)),
    ],
  ];
  const text = paragraphs.flatMap((lines) => (lines ? lines.filter(Boolean).join('\n') : [])).join('\n\n');
  return maskSecrets(plain(text));
}

function listMergeCommands({ place }: Request, { top, branch }: Worktree, isCommitted: boolean): string[] {
  const word = (text: string): string => quoteWord(place, text);
  return [
    ...(isCommitted ? [] : [`git -C ${word(top)} add --all`, `git -C ${word(top)} commit`]),
    `git merge ${word(branch)}`,
    // Without --force, git removes no worktree that has submodules.
    `git worktree remove ${existsSync(join(top, '.gitmodules')) ? '--force ' : ''}${word(top)}`,
  ];
}

const indented = (text: string): string => `  ${oneLine(text)}`;
/** So that the model's words cannot pass for ours, or for a command to a CI runner. */
const quoted = (text: string): string => text && plain(text).replace(/^/gm, '> ');

function describeOutcome({ language }: Request, { ending, run }: Result): string[] {
  const phrases = runPhrases(language);
  switch (ending.kind) {
    case 'question': {
      const options = run?.waitsWith ?? [];
      return [
        phrases.asks(run?.skill ?? ''),
        quoted(ending.text),
        options.length > 0 ? phrases.options(options) : '',
      ];
    }
    case 'login':
      return [
        phrases.failures.login(oneLine(ending.text)),
        explainLogIn(ending.harness.headless.logIn, language),
      ];
    case 'not-started': {
      const { title, id } = ending.harness.adapter;
      return [phrases.notStarted(title, `omk-skills doctor --harness ${id}`), quoted(ending.text)];
    }
    case 'taken-over':
      return [phrases.takenOver];
    case 'lost':
      return [phrases.lost];
    default:
      if (!run) return [phrases.stoppedEarly];
      return [
        phrases.statuses[run.status](run.skill, oneLine(run.reason ?? '')),
        run.status === 'complete' && run.checks.failed > 0 ? phrases.stillFailing(run.checks.failed) : '',
      ];
  }
}
