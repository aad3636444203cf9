export { BRIEF_OPENING, briefPages } from './model/brief.ts';
export type { MessageContext } from './model/context.ts';
export { COMMIT_REFUSAL, formatReviewPrompt, LOGIN_PROMPT, PROMPT_NOTES } from './model/driving.ts';
export { describeDamage, describeError, failedCommand, failedHook } from './model/failures.ts';
export { formatDecision, lostDecision } from './model/hooks.ts';
export { formatReply } from './model/replies.ts';
export { launcherPath } from './model/shell.ts';
export { insteadOfForeign, skillList } from './model/skills.ts';
export { killedVerify, MISUSE, readOnlyRole, runningCheck, USAGE } from './model/usage.ts';
export { formatDuration } from './user/duration.ts';
export { explainGrants, explainHooksBlock, explainLogIn } from './user/harness.ts';
export { type Language, terminalLanguage } from './user/language.ts';
export { pauseReason, warnOfGaps } from './user/notices.ts';
export { explainObstacles } from './user/obstacles.ts';
export {
  checkPhrases,
  historyPhrases,
  installPhrases,
  noticePhrases,
  type ReportPhrases,
  reportPhrases,
  runPhrases,
} from './user/phrases.ts';
