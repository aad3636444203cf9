export { discovery } from './discovery.ts';
export { failures } from './failures.ts';
export { results } from './results.ts';
export { tools } from './tools.ts';
export { weakening } from './weakening.ts';

export const lockFiles = {
  'Gemfile.lock': 'bundle install',
};
