import type { Phrases } from './phrases.ts';

export const en: Phrases = {
  noProgram: (program, title) =>
    `\`${program}\` is not on PATH. Install ${title}, or add its folder to PATH.`,
  notInstalled: (title, command) => `omk is not installed in ${title}. Run \`${command}\`.`,
  brokenInstall: (title, finding) => `Our hooks would not run in ${title}. ${finding}`,
  oldInstall: (folder, command) => `The install in ${folder} is too old for \`run\`. Run \`${command}\`.`,
  noUsage: (title) => `${title} reports no usage, so --max-tokens cannot be kept. Use --max-minutes.`,
  startsNothing:
    "This prompt starts no installed workflow, and no run waits for an answer. Begin it with a skill's name, in single quotes so that the shell keeps the $: '$ralph fix the tests'. `omk-skills list` shows the skills.",
  noWorkflow: (skill) =>
    `${skill} has no workflow, so nothing could tell when it is done. Use it in a conversation.`,
  nothingToContinue: (skill) =>
    `This project has no ${skill} run to continue. \`omk-skills status\` shows its runs.`,
  useCancel: 'To stop a run, use `omk-skills cancel`.',
  onlyTheUser:
    "An answer has to come from the user, and this is a harness's shell. Give it in the conversation, or in a terminal of your own.",
  worktreeNeedsCommit: (complaint) =>
    `--worktree needs a git repository with a commit. git said: ${complaint}`,
  worktreeFailed: (complaint) => `git could not add the worktree: ${complaint}`,
  notFromWorktree: (why) => `A new worktree has only what is committed, under another path. There: ${why}`,
  worktreeNeedsTask: (skill) => `With --worktree, give ${skill} a task or the path of a plan.`,
  notInWorktree: 'That run began in this checkout, and cannot move to a worktree. Leave out --worktree.',
  worktree: (folder, branch) => `The work is in ${folder}, on the branch ${branch}.`,
  uncommittedLeft: 'It starts from HEAD, without your uncommitted changes.',
  goesOnIn: (folder) => `Going on in the worktree ${folder}.`,
  granted: (title, grants) => `Granted to ${title}: ${grants}`,
  extraArgs: "Your own arguments after -- and the harness's settings apply too.",
  answered: (runId, option) =>
    `Recorded as your answer to ${runId}. ${option ? `It chooses "${option}".` : 'It chooses no option.'}`,

  iteration: (count, cap) => `iteration ${count}/${cap}`,
  todos: (done, all) => `to-dos ${done}/${all}`,
  checks: ({ passed, failed, all }) => `checks ${passed}/${all}${failed > 0 ? ` (${failed} failed)` : ''}`,
  tokens: (count) => `${count.toLocaleString('en')} tokens`,
  conversation: (count) => `Starting conversation ${count}.`,
  unfinished: 'The conversation ended with the run unfinished.',
  failures: {
    login: (message) => `The harness is not logged in: ${message}`,
    'rate-limit': (message) => `The provider is limiting requests: ${message}`,
    other: (message) => `The conversation broke off: ${message}`,
  },
  waiting: (seconds) => `Trying again in ${seconds} s.`,

  statuses: {
    active: (skill) => `${skill} is unfinished.`,
    complete: (skill) => `${skill} is complete.`,
    failed: (skill) => `${skill} ended without success.`,
    cancelled: (skill) => `${skill} was cancelled.`,
    paused: (skill, reason) => `${skill} is paused because ${reason}.`,
  },
  asks: (skill) => `${skill} needs your answer.`,
  options: (options) => `The options are: ${options.join(', ')}.`,
  toAnswer: 'To answer, in your own words:',
  yourAnswer: 'YOUR ANSWER',
  orInConversation: (skill) => `Or type \`$${skill} continue\` in a conversation, and answer there.`,
  toGoOn: 'To go on:',
  notStarted: (title, doctor) =>
    `${title} did not start the workflow: it failed, or did not run our hooks. \`${doctor}\` checks the install.`,
  stoppedEarly: 'Stopped before a run had begun.',
  takenOver: 'Another conversation has taken the run over.',
  lost: "The run was lost: its file under .omk/ was removed or damaged. The project's files are as the model left them.",
  denied: (title) => `${title} refused these for want of a permission, which you can pass after --:`,
  spent: (conversations, time) => `${conversations} conversation${conversations === 1 ? '' : 's'} · ${time}`,
  seeReport: (command) => `The report: ${command}`,
  notifyFailed: (how) => `The --notify command failed: ${how}`,
};
