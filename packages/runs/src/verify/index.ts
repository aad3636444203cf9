export { isVerifying } from '../store/heartbeat.ts';
export { findConfigProblem } from './corrected-checks.ts';
export { concludeVerify, type Executed, joinNewChecks, planVerify, runChecks } from './verify.ts';
