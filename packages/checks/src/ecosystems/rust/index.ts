export { discovery } from './discovery.ts';
export { failures } from './failures.ts';
export { lending } from './lending.ts';
export { results } from './results.ts';
export { tools } from './tools.ts';
export { weakening } from './weakening.ts';
