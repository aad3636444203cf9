import type { Finder } from '../../discovery/finder.ts';
import { findScriptChecks } from '../../discovery/script-checks.ts';
import { just } from './tools.ts';

export const discovery: Finder[] = [
  {
    manifests: [],
    find: (folder) =>
      findScriptChecks(folder, { runner: just, prefix: 'just', testNames: ['test', 'tests', 'check'] }),
    wrapsOthers: true,
  },
];
