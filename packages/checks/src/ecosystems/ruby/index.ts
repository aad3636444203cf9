export { discovery } from './discovery.ts';
export { results } from './results.ts';
export { weakening } from './weakening.ts';
