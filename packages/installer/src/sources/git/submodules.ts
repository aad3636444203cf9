import { type GitSpec, parseGitSpec } from './spec.ts';
import type { Store } from './store.ts';

export interface Submodule {
  /** From the repository's root. */
  path: string;
  commit: string;
  /** As `.gitmodules` has it, if it does. */
  url?: string;
}

const SUBMODULE_MODE = '160000';

export function listSubmodules(store: Store, commit: string): Submodule[] {
  const links = store.list(['ls-tree', '-r', '-z', commit]).filter((line) => line.startsWith(SUBMODULE_MODE));
  if (links.length === 0) return [];
  const settings = store.list(['config', '-z', '--list', '--no-includes', '--blob', `${commit}:.gitmodules`]);
  const values = new Map(settings.map((entry) => entry.split('\n', 2) as [string, string]));
  return links.map((line) => {
    const tab = line.indexOf('\t');
    const path = line.slice(tab + 1);
    const [pathKey] = [...values].find(([key, value]) => key.endsWith('.path') && value === path) ?? [];
    const url = pathKey && values.get(pathKey.replace(/path$/, 'url'));
    return { path, commit: line.slice(0, tab).split(' ')[2] ?? '', url };
  });
}

const isOnThisMachine = ({ url }: GitSpec): boolean => url.startsWith('file:');

/** Where a submodule is fetched from. As in git, a repository from elsewhere may not name one on this machine. */
export function findSubmoduleSource({ url }: Submodule, parent: GitSpec): GitSpec {
  if (!url) throw new Error('.gitmodules has no address for it.');
  const address = url.startsWith('/') ? `file://${url}` : resolveAddress(url, parent.url);
  const spec = parseGitSpec(address);
  if (!spec || (isOnThisMachine(spec) && !isOnThisMachine(parent)))
    throw new Error(`"${url}" is not the address of a repository on a server.`);
  return { repository: spec.repository, url: spec.url };
}

/** `../other.git` is a neighbour of the repository that names it. */
function resolveAddress(url: string, parent: string): string {
  if (!/^\.\.?\//.test(url)) return url;
  let address = parent.replace(/\/*$/, '/');
  for (const part of url.split('/').filter((one) => one !== '.' && one !== ''))
    address = part === '..' ? address.replace(/[^/:]+\/$/, '') : `${address}${part}/`;
  return address.slice(0, -1);
}
