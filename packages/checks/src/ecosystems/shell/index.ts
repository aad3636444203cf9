export { tools } from './tools.ts';
export { weakening } from './weakening.ts';
