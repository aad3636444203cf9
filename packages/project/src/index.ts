export { type Folder, isInside, isSamePath, openFolder, routeTo, staysInside } from './folder.ts';
export { CONFIG_FILE } from './paths.ts';
export { type ProjectProblem, refuse } from './problem.ts';
export { openProject, type Project } from './project.ts';
export { isRepositoryRoot } from './repository.ts';
export { findRepositoryRoot, findRoot, findUpwards, holdsHome } from './root.ts';
export type { Environment } from './user-state.ts';
