export { discovery } from './discovery.ts';
export { failures } from './failures.ts';
export { tools } from './tools.ts';
export { weakening } from './weakening.ts';

export const lockFiles = {
  'composer.lock': 'composer install',
};
export { lending } from './lending.ts';
