import { type Folder, mentions } from '../../discovery/files.ts';
import type { Finder } from '../../discovery/found.ts';
import { type Found, testCheck } from '../../discovery/found.ts';

function cargoChecks(folder: Folder): Found[] {
  return folder.exists('Cargo.toml') ? [testCheck('cargo test')] : [];
}

export const discovery: Finder[] = [
  { find: cargoChecks, covers: (root) => mentions(root, ['Cargo.toml'], /^\[workspace\b/m) },
];
