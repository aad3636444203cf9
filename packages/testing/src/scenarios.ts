export { inProcess } from './in-process/harness.ts';
export { describeFailure, type Failure } from './scenario/failure.ts';
export { type Plan, readScenario } from './scenario/read.ts';
export { type Played, playScenario } from './scenario/run.ts';
