import type { Span } from '../../diagnostic.ts';

const HOMES = [
  'claude',
  'codex',
  'agents',
  'copilot',
  'kimi-code',
  'kimi',
  'dsh',
  'pi/agent',
  'config/opencode',
];
const HOME = String.raw`(?:~|\$HOME|\$\{HOME\})/\.(?:${HOMES.join('|')})/`;
const HOME_PATH = new RegExp(String.raw`${HOME}(?<rest>[\w./@+-]*\w)`, 'g');
/** What lies under these is the user's, whatever the source has of the same name. */
const USERS_OWN = ['projects', 'plans', 'todos', 'sessions', 'rules'];
/** As many as in `plugins/cache/marketplace/plugin/version/`. */
const MAX_INSTALL_FOLDERS = 5;

export interface HomePath extends Span {
  /** The file or folder of the plugin that would be there, had it been installed as its author expects. */
  inSource?: string;
}

/** Each path into a harness's home, such as `~/.claude/skills/kit/bin/x`. `exists` takes a path from the plugin's folder. */
export function findHomePaths(text: string, exists: (path: string) => boolean): HomePath[] {
  return Array.from(text.matchAll(HOME_PATH), ({ 0: written, index, groups }) => ({
    start: index,
    end: index + written.length,
    inSource: listCandidates(groups?.rest ?? '').find(exists),
  }));
}

/** The path without more and more of its first folders, which may be those that the plugin is installed in. */
function listCandidates(path: string): string[] {
  const steps = path.split('/');
  const [first = ''] = steps;
  if (steps.length < 2 || USERS_OWN.includes(first) || steps.includes('..')) return [];
  // `skills/kit` is a folder of the home, and not the plugin's own `kit`.
  const dropped =
    first === 'skills' ? [0, 2, 1] : first === 'plugins' ? [2, 3, 4, MAX_INSTALL_FOLDERS] : [0, 1];
  return dropped
    .filter((count) => steps.length - count >= (first === 'skills' && count === 2 ? 1 : 2))
    .map((count) => steps.slice(count).join('/'));
}
