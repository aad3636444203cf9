export { validateBundle, validateLock, validateReceipt, validateScenario } from './files.ts';
export { validateRole, validateSkill } from './sources.ts';
