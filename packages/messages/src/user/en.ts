import { quotedList } from '../lists.ts';
import type { Phrases } from './phrases.ts';

export const en: Phrases = {
  causes: {
    idle: () => 'it lay idle',
    interrupted: () => 'the user interrupted it',
    asked: () => 'the user asked it to stop',
    'goal-blocked': () => 'the model reported its goal as blocked',
    'plan-mode': () => 'nothing can be edited in plan mode. Leave plan mode first',
    'left-by-predecessor': () => 'it was left by oh-my-kimi',
    stalled: (times) => `the model stopped ${times} times in a row with no progress`,
    holds: (times) => `the harness lets the model be sent back only ${times} times for one prompt`,
    iterations: (cap) => `it reached its cap of ${cap} iterations`,
    minutes: (minutes) => `it used up its ${minutes} minutes`,
    tokens: (tokens) => `it used up its ${tokens} tokens`,
    'no-progress': (times) => `${times} conversations in a row made no progress`,
    'no-hooks': () => 'the harness did not run the hooks',
    harness: (error) => `the harness failed, ${JSON.stringify(error)}`,
    blocker: (why) => `the model reported a blocker, ${JSON.stringify(why)}`,
    superseded: (skill) => `${skill} was started`,
    unwritable: (remedy) => `no command has been able to write its state. ${remedy.replace(/\.$/, '')}`,
  },
  started: (skill) => `${skill} has started. \`$cancel\` stops it.`,
  resumed: (skill) => `${skill} goes on. \`$cancel\` stops it.`,
  paused: (skill, reason, resumeWith) =>
    `${skill} is paused because ${reason}. \`$${resumeWith} continue\` takes it up again.`,
  checks: (skill, commands) => `${skill} will check the work with: ${commands}`,
  noChecks: (skill) =>
    `${skill} found no checks, so nothing will prove the work. List them under "verify" in omk.config.json.`,
  noTests: 'None of these seems to run tests. List your checks under "verify" in omk.config.json.',
  sandboxed: (_root, remedy) => remedy,
  cannotWrite: (root, code) => `omk cannot write to ${root}/.omk (${code}). Make that folder writable.`,
  failed: (cause) => cause,
  whatToType: (options) =>
    `Your reply picked no option. To pick one, type just ${quotedList(options, ' or ')}.`,
  activeElsewhere: (skill, runId) =>
    `${skill} is running in another conversation. \`$${skill} continue\` moves it here, and \`$cancel ${runId}\` stops it.`,
  lost: (skill, task) =>
    `The ${skill} run was lost, because .omk/ was removed (as \`git clean -fdx\` does). To start again, type: $${skill} ${task}`,
  damaged: (file, keptAs) => `${file} was damaged, and is kept as ${keptAs}.`,
};
