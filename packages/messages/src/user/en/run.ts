/** What `omk-skills run` says before, during and after the work. */
export const run = {
  noProgram: (program: string, title: string): string =>
    `\`${program}\` is not on PATH. Install ${title}, or add its folder to PATH.`,
  notInstalled: (title: string, command: string): string =>
    `omk is not installed in ${title}. Run \`${command}\`.`,
  brokenInstall: (title: string, finding: string): string =>
    `Our hooks would not run in ${title}. ${finding}`,
  oldInstall: (folder: string, command: string): string =>
    `The install in ${folder} is too old for \`run\`. Run \`${command}\`.`,
  noUsage: (title: string): string =>
    `${title} reports no usage, so --max-tokens cannot be kept. Use --max-minutes.`,
  tooOldFor: (option: string, folder: string, command: string): string =>
    `The install in ${folder} is too old for ${option}. Run \`${command}\`.`,
  lacksSkill: (title: string, skill: string, id: string): string =>
    `${title} could not take the work over, because ${skill} is not installed there. Install its pack with \`omk-skills install --harness ${id}\`.`,
  checkingLogin: (title: string): string => `Checking the login of ${title}, with one short request.`,
  noLogin: (title: string, message: string): string => `${title} is not logged in: ${message}`,
  doesNotAnswer: (title: string, message: string): string =>
    `${title} could not answer a short request, so no work was begun: ${message}`,
  limitedAtStart: (title: string, message: string): string =>
    `${title} takes no requests at the moment, so its login is unchecked: ${message}`,
  cannotCommit: (why: string): string => `--commit cannot be used here. ${why}`,
  noRepository: 'The project is in no git repository.',
  midMerge: 'A merge, rebase, cherry-pick or revert is under way. Finish it first.',
  sendsCodeTo: (title: string): string =>
    `${title} gives the verdicts. It gets the task and the diff, and can read the project but change nothing.`,
  startsNothing:
    "This prompt starts no installed workflow, and no run waits for an answer. Begin it with a skill's name, in single quotes so that the shell keeps the $: '$ralph fix the tests'. `omk-skills list` shows the skills.",
  noWorkflow: (skill: string): string =>
    `${skill} has no workflow, so nothing could tell when it is done. Use it in a conversation.`,
  nothingToContinue: (skill: string): string =>
    `This project has no ${skill} run to continue. \`omk-skills status\` shows its runs.`,
  useCancel: 'To stop a run, use `omk-skills cancel`.',
  onlyTheUser:
    "An answer has to come from the user, and this is a harness's shell. Give it in the conversation, or in a terminal of your own.",
  worktreeNeedsCommit: (complaint: string): string =>
    `--worktree needs a git repository with a commit. git said: ${complaint}`,
  worktreeFailed: (complaint: string): string => `git could not add the worktree: ${complaint}`,
  notFromWorktree: (why: string): string =>
    `A new worktree has only what is committed, under another path. There: ${why}`,
  worktreeNeedsTask: (skill: string): string =>
    `With --worktree, give ${skill} a task or the path of a plan.`,
  checkoutInUse: (runId: string): string =>
    `${runId} is at work in this checkout, and two runs would mix their changes. Add --worktree, or stop it: omk-skills cancel ${runId}`,
  notInWorktree: 'That run began in this checkout, and cannot move to a worktree. Leave out --worktree.',
  worktree: (folder: string, branch: string): string => `The work is in ${folder}, on the branch ${branch}.`,
  uncommittedLeft: 'It starts from HEAD, without your uncommitted changes.',
  settingUp: (command: string): string => `Setting the worktree up: ${command}`,
  copiedIncluded: (count: number): string =>
    `Copied the ignored files that .worktreeinclude lists: ${count}.`,
  setUpFailed: (command: string): string =>
    `\`${command}\` failed in the new worktree, so no work was begun. To run another command, set "worktree": { "setup": … } in omk.config.json.`,
  toBringHome: 'To bring the work into this checkout:',
  forPowerShell: 'The commands here are for PowerShell, and not for cmd.exe.',
  repeatExtraArgs: 'Add your arguments after -- again.',
  goesOnIn: (folder: string): string => `Going on in the worktree ${folder}.`,
  granted: (title: string, grants: string): string => `Granted to ${title}: ${grants}`,
  grants: {
    allowList: (alsoCommand: string | undefined, flag: string | undefined): string =>
      `Edits${alsoCommand ? ` and \`${alsoCommand}\`` : ''} in the project, omk's own commands with \`verify\`, and reading the skills' files. ${flag ? `Any other command that is not read-only needs an ${flag}` : 'Any other command needs an allow rule'} of yours.`,
    sandbox: (mode: string): string =>
      `Edits and commands inside its ${mode} sandbox. Whatever would need your approval is refused.`,
    'users-sandbox': (mode: string): string =>
      `Edits and commands inside its sandbox, which is ${mode} unless you have set another.`,
    'users-settings':
      'What your settings allow: by default, edits in the project and any command, with no sandbox. Whatever would need your approval is refused.',
    everything: 'Every edit and command, with your own rights and no sandbox: it has no narrower mode.',
  },
  logIn: {
    run: (command: string): string => `Run \`${command}\``,
    thenType: (words: string): string => ` and type ${words}`,
    enterKey: (page: string): string => ` and enter the key on its ${page} page`,
    orSet: (variable: string): string => `, or set ${variable}`,
    orSetProvidersKey: ", or set your provider's key",
    fullStop: '.',
  },
  hooksBlocked: {
    unapproved: (title: string, program: string, review: string, flag: string): string =>
      `${title} runs no hook until you approve it. Start \`${program}\`, and approve omk's hooks in the review that it offers (or type ${review}). On a throwaway machine, you can add \`-- ${flag}\`.`,
    untrusted: (title: string, program: string, flag: string): string =>
      `${title} skips a project's install until you trust the folder. Start \`${program}\` there and trust it, or add \`-- ${flag}\`.`,
    disabled: (title: string, flag: string): string =>
      `With ${flag}, ${title} does not load omk. Leave that flag out.`,
    noProjectHooks: (title: string, id: string): string =>
      `${title} has no project-level hooks. Run \`omk-skills install --harness ${id}\` too.`,
  },
  extraArgs: "Your own arguments after -- and the harness's settings apply too.",
  answered: (runId: string, option: string | undefined): string =>
    `Recorded as your answer to ${runId}. ${option ? `It chooses "${option}".` : 'It chooses no option.'}`,

  task: (number: number, total: number): string => `task ${number}/${total}`,
  iteration: (count: number, cap: number): string => `iteration ${count}/${cap}`,
  todos: (done: number, all: number): string => `to-dos ${done}/${all}`,
  checks: ({ passed, failed, all }: { passed: number; failed: number; all: number }): string =>
    `checks ${passed}/${all}${failed > 0 ? ` (${failed} failed)` : ''}`,
  tokens: (count: number): string => `${count.toLocaleString('en')} tokens`,
  conversation: (count: number): string => `Starting conversation ${count}.`,
  goesOnWith: (title: string): string => `Going on in ${title}.`,
  givenUp: (title: string, message: string): string => `${title} is not tried again: ${message}`,
  cutShort: {
    silent: (minutes: number): string => `nothing was heard for ${minutes} minutes, and no check was running`,
    spinning: (replies: number): string =>
      `the model was asked ${replies} times with no stop and no progress`,
  },
  reviewing: (title: string, role: string): string => `Asking ${title} for the ${role}'s verdict.`,
  verdicts: {
    approve: (role: string): string => `The ${role} approves.`,
    reject: (role: string): string => `The ${role} rejects the work.`,
  },
  noVerdict: 'its report ends with no verdict',
  noRole: (role: string): string => `the role ${role} is not installed`,
  reviewFailed: (message: string): string => `The review failed: ${message}`,
  committed: (id: string, subject: string): string => `Committed ${id}: ${subject}`,
  commitRefused: 'A commit hook refused the work, which goes back to the model.',
  stillFailing: (count: number): string =>
    `${count === 1 ? 'One check still fails' : `${count} checks still fail`}. The report has the failures.`,
  leftOut: (files: string): string =>
    `Not committed, because it cannot be parted from your own work, may hold keys or lies in another repository: ${files}`,
  commits: (count: number): string => `${count} commit${count === 1 ? '' : 's'}`,
  tell: {
    nothingOpen: 'No run is open in this project, so nothing was added.',
    empty: "Give the words to add, in single quotes: omk-skills tell 'keep the old flag too'.",
    ended: (runId: string): string => `${runId} has ended, so nothing was added.`,
    several: (runIds: string[]): string =>
      `Several runs are at work: ${runIds.join(', ')}. Name one with --run.`,
    onlyTheUser:
      "Only the user can add to the task, and this is a harness's shell. Say it in the conversation, or in a terminal of your own.",
    added: (runId: string): string =>
      `Added to the task of ${runId}. The model has it at its next omk command or stop.`,
    addedToPaused: (runId: string, skill: string): string =>
      `Added to the task of ${runId}, which is paused. The model has it after \`$${skill} continue\`.`,
  },
  unfinished: 'The conversation ended with the run unfinished.',
  failures: {
    login: (message: string): string => `The harness is not logged in: ${message}`,
    'rate-limit': (message: string): string => `The provider is limiting requests, or is down: ${message}`,
    other: (message: string): string => `The conversation broke off: ${message}`,
  },
  waiting: (seconds: number): string => `Trying again in ${seconds} s.`,

  statuses: {
    active: (skill: string): string => `${skill} is unfinished.`,
    complete: (skill: string): string => `${skill} is complete.`,
    failed: (skill: string): string => `${skill} ended without success.`,
    cancelled: (skill: string): string => `${skill} was cancelled.`,
    paused: (skill: string, reason: string): string => `${skill} is paused because ${reason}.`,
  },
  asks: (skill: string): string => `${skill} needs your answer.`,
  options: (options: string[]): string => `The options are: ${options.join(', ')}.`,
  toAnswer: 'To answer, in your own words:',
  yourAnswer: 'YOUR ANSWER',
  orInConversation: (skill: string): string =>
    `Or type \`$${skill} continue\` in a conversation, and answer there.`,
  toGoOn: 'To go on:',
  notStarted: (title: string, doctor: string): string =>
    `${title} did not start the workflow: it failed, or did not run our hooks. \`${doctor}\` checks the install.`,
  stoppedEarly: 'Stopped before a run had begun.',
  takenOver: 'Another conversation has taken the run over.',
  lost: "The run was lost: its file under .omk/ was removed or damaged. The project's files are as the model left them.",
  denied: (title: string): string =>
    `${title} refused these for want of a permission, which you can pass after --:`,
  spent: (conversations: number, time: string): string =>
    `${conversations} conversation${conversations === 1 ? '' : 's'} · ${time}`,
  seeReport: (command: string): string => `The report: ${command}`,
  notifyFailed: (how: string): string => `The --notify command failed: ${how}`,
};
