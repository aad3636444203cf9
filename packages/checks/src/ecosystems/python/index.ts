export { discovery } from './discovery.ts';
export { failures } from './failures.ts';
export { results } from './results.ts';
export { tools } from './tools.ts';
export { weakening } from './weakening.ts';

export const lockFiles = {
  'uv.lock': 'uv sync --frozen',
  'poetry.lock': 'poetry install',
  'pdm.lock': 'pdm sync',
  'Pipfile.lock': 'pipenv sync --dev',
};
export { lending } from './lending.ts';
