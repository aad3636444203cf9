import type { Finder } from '../../discovery/found.ts';
import { scriptChecks } from '../../discovery/found.ts';
import { makeTargets } from '../../discovery/scripts.ts';

export const discovery: Finder[] = [
  {
    find: (folder) => scriptChecks('make', makeTargets(folder), [['build'], ['lint'], ['test', 'check']]),
    wrapsOthers: true,
  },
];
