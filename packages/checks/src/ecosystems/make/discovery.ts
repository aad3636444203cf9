import type { Finder } from '../../discovery/finder.ts';
import { findScriptChecks } from '../../discovery/script-checks.ts';
import { make } from './tools.ts';

export const discovery: Finder[] = [
  {
    manifests: [],
    find: (folder) =>
      findScriptChecks(folder, { runner: make, prefix: 'make', testNames: ['test', 'tests', 'check'] }),
    wrapsOthers: true,
  },
];
