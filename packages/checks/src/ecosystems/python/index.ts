export { discovery } from './discovery.ts';
export { weakening } from './weakening.ts';
