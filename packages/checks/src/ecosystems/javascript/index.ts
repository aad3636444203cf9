export { discovery } from './discovery.ts';
export { failures } from './failures.ts';
export { results } from './results.ts';
export { tools } from './tools.ts';
export { weakening } from './weakening.ts';

export const lockFiles = {
  'pnpm-lock.yaml': 'pnpm install --frozen-lockfile',
  '.yarnrc.yml': 'yarn install --immutable',
  'yarn.lock': 'yarn install --frozen-lockfile',
  'bun.lock': 'bun install --frozen-lockfile',
  'bun.lockb': 'bun install --frozen-lockfile',
  'package-lock.json': 'npm ci',
  'npm-shrinkwrap.json': 'npm ci',
};
export { lending } from './lending.ts';
