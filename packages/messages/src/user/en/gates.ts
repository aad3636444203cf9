/** What a run still lacks, as `omk-skills status` tells the user. None of it is an instruction. */
export const gates = {
  comma: ', ',
  or: ' or ',
  /** Between two sentences. */
  space: ' ',
  andMore: (named: string, more: number): string => `${named} and ${more} more`,
  changedSince: (files: string): string => ` (changed since: ${files})`,

  noChecks: 'No checks were found. List them under "verify" in omk.config.json.',
  checks: {
    passed: (name: string): string => `The check "${name}" passes.`,
    accepted: (name: string): string => `The check "${name}" has no new failure.`,
    notRun: (name: string): string => `The check "${name}" has not been run.`,
    stale: (name: string, since: string): string => `The check "${name}" is stale${since}.`,
    expired: (name: string, minutes: number): string =>
      `The result of the check "${name}" is more than ${minutes} minutes old.`,
    failed: (name: string, log: string): string => `The check "${name}" failed (${log}).`,
    timedOut: (name: string, log: string): string => `The check "${name}" timed out (${log}).`,
    couldNotRun: (name: string, log: string): string => `The check "${name}" could not run (${log}).`,
  },
  weakened: (files: string): string => `The checks were weakened, and nobody has accepted that: ${files}.`,
  mustFail: 'A check that passed earlier has to fail.',
  sameFailure: (seen: number, needed: number): string =>
    `The same failure has come ${seen} of ${needed} times.`,

  noSnapshot: 'A snapshot is missing, so it cannot be told which files have changed.',
  forbidden: (files: string): string => `These files may not change in this phase, and have: ${files}.`,
  noneChanged: (patterns: string): string => `No file that matches ${patterns} has changed.`,
  openTodos: (ids: string): string => `To-dos are open: ${ids}.`,
  openTasks: (titles: string): string => `Tasks of the plan are open: ${titles}.`,
  noPlan: 'The task names no plan to carry out.',
  notWritten: (path: string): string => `${path} has not been written.`,
  lacksHeadings: (path: string, headings: string): string =>
    `In ${path}, these headings are missing or empty: ${headings}.`,
  notGiven: (name: string): string => `No earlier skill handed over a \`${name}\`.`,

  notAnswered: 'You have not answered yet.',
  notRefused: 'This way is taken only if you decline to answer.',
  notChosen: (option: string): string => `You have not chosen "${option}".`,
  chooseAgain: (option: string, since: string): string =>
    `You chose "${option}", and have to choose again${since}.`,

  reviews: {
    missing: (role: string): string => `The ${role} has not reviewed the work`,
    unclear: (role: string): string => `The ${role}'s report had no clear verdict`,
    failed: (role: string): string => `The ${role}'s report says that it failed, so it approves nothing`,
    rejected: (role: string): string => `The ${role} rejected the work`,
    'was-rejected': (role: string): string =>
      `The ${role} rejected an earlier version, and has to review again`,
    stale: (role: string): string => `The ${role}'s approval is stale`,
    'task-changed': (role: string): string =>
      `The ${role} approved before you added to the task, and has to review again`,
  },
  fullStop: '.',
  tooFewReports: (role: string, count: number, needed: number): string =>
    `The ${role} has reported ${count} of ${needed} times in this phase.`,

  notSet: (name: string, demand: string): string => `\`${name}\` is not set${demand}.`,
  wrongValue: (name: string, value: string, demand: string): string => `\`${name}\` is ${value}${demand}.`,
  notMeasured: (field: string, check: string): string =>
    `The check "${check}" has yet to measure \`${field}\`.`,
  demands: {
    set: (_bound: string): string => '',
    min: (bound: string): string => `, and must be at least ${bound}`,
    max: (bound: string): string => `, and must be at most ${bound}`,
    above: (bound: string): string => `, and must be above ${bound}`,
    equals: (bound: string): string => `, and must be ${bound}`,
    schema: (bound: string): string => `, and must fit ${bound}`,
  },

  oneOf: (each: string): string => `One of these is enough: ${each}`,
  closedWhile: (gate: string): string => `This way is closed while ${gate} holds.`,
  unknown: (gate: string): string => `The gate ${gate} needs a newer omk-skills.`,
  atCap: (counter: string, cap: number): string => `\`${counter}\` has reached its cap of ${cap}.`,
  unheard: 'The model has yet to be told what you added to the task.',
  calleeOpen: (runId: string): string => `The skill that this phase called has not returned (run ${runId}).`,
};
