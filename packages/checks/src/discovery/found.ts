import type { Folder } from './files.ts';
import type { Scripts } from './scripts.ts';

export interface Found {
  name: string;
  run: string;
  /** Whether it is there to run tests, and not to build or lint. */
  isTest: boolean;
}

export function testCheck(name: string, run = name): Found {
  return { name, run, isTest: true };
}

export function otherCheck(name: string, run = name): Found {
  return { name, run, isTest: false };
}

/** For each row of `wanted`, the first spelling that the project has. The last row is the tests. */
export function scriptChecks(program: string, scripts: Scripts, wanted: string[][]): Found[] {
  return wanted.flatMap((spellings) => {
    const name = spellings.find((spelling) => scripts.has(spelling));
    return name ? { name, run: `${program} ${name}`, isTest: spellings === wanted.at(-1) } : [];
  });
}

export interface Finder {
  find(folder: Folder): Found[];
  /** Whether the root's checks of this ecosystem already take in a subfolder's check. */
  covers?(root: Folder, path: string, check: Found): boolean;
  /** A task runner: asked only while nothing above it runs tests. If it does, nothing below it is asked. */
  wrapsOthers?: true;
}
