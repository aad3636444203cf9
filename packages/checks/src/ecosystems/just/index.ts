export { discovery } from './discovery.ts';
export { tools } from './tools.ts';
