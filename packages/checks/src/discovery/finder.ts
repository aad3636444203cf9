// What an ecosystem's discovery.ts gives, and the helpers with which it builds checks.
import type { Folder } from './files.ts';

export interface FoundCheck {
  name: string;
  run: string;
  /** Whether it is there to run tests, and not to build or lint. */
  isTest: boolean;
  /** The program that it needs and the machine lacks. The user is told, and the check is left out. */
  lacks?: string;
}

export interface Finder {
  /** The files that make a folder one of its projects. If one is there and no check is found, the user is told. */
  manifests: string[];
  find(folder: Folder): FoundCheck[];
  /** Whether the root's checks of this kind already take in a subfolder's check. */
  covers?(root: Folder, path: string, check: FoundCheck): boolean;
  /** It drives other tools. It is asked only while nothing before it runs tests; if it does, later ones add only linters. */
  wrapsOthers?: true;
}

export function createTestCheck(name: string, run = name): FoundCheck {
  return { name, run, isTest: true };
}

export function createCheck(name: string, run = name): FoundCheck {
  return { name, run, isTest: false };
}

/** For a linter that is installed apart from its language's own tools. */
export function requireProgram(folder: Folder, program: string, check: FoundCheck): FoundCheck {
  return folder.isInstalled(program) ? check : { ...check, lacks: program };
}
