export { networkIsolation } from './drive/isolation.ts';
export { createSandbox } from './drive/sandbox.ts';
