export { isVerifying } from '../store/heartbeat.ts';
export { concludeVerify, type Executed, joinNewChecks, planVerify, runChecks } from './verify.ts';
