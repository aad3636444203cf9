import type { Finder } from '../../discovery/found.ts';
import { scriptChecks } from '../../discovery/found.ts';
import { justRecipes } from '../../discovery/scripts.ts';

export const discovery: Finder[] = [
  {
    find: (folder) => scriptChecks('just', justRecipes(folder), [['build'], ['lint'], ['test', 'check']]),
    wrapsOthers: true,
  },
];
