import { copyOptions, isAutomated } from '../../discovery/automation.ts';
import type { Folder } from '../../discovery/files.ts';
import {
  createCheck,
  createTestCheck,
  type Finder,
  type FoundCheck,
  requireProgram,
} from '../../discovery/finder.ts';
import { parseToml } from '../../settings/parse.ts';

const CLIPPY_FILES = ['clippy.toml', '.clippy.toml'];
const LINT_LEVELS = [
  '-D warnings',
  '-Dwarnings',
  '--deny warnings',
  '-D clippy::*',
  '-Dclippy::*',
  '-A clippy::*',
  '-Aclippy::*',
];
const DENY_EVERYWHERE = ['-D warnings', '-Dwarnings', '--deny warnings'].flatMap((option) =>
  ['', '"', "'"].map((quote) => `RUSTFLAGS: ${quote}${option}`),
);
const PLAIN_OPTIONS = /^[\w :-]*$/;

interface Manifest {
  workspace?: { lints?: { clippy?: unknown }; 'default-members'?: unknown };
  lints?: { clippy?: unknown };
}

export const discovery: Finder[] = [
  {
    manifests: ['Cargo.toml'],
    find: findChecks,
    covers: (root) => readManifest(root).workspace !== undefined,
  },
];

function readManifest(folder: Folder): Manifest {
  const text = folder.read('Cargo.toml') ?? '';
  return (/workspace|clippy/.test(text) && parseToml(text)) || {};
}

function findChecks(folder: Folder): FoundCheck[] {
  if (!folder.exists('Cargo.toml')) return [];
  const { workspace, lints } = readManifest(folder);
  // Without the option, cargo takes only the root's own package. Default members are the project's own choice.
  const scope = workspace && !workspace['default-members'] ? ' --workspace' : '';
  const usesClippy =
    (lints?.clippy ?? workspace?.lints?.clippy) !== undefined ||
    CLIPPY_FILES.some(folder.exists) ||
    isAutomated(folder, 'clippy');
  // Or else one failing test would hide those of every later test program.
  const test = createTestCheck('cargo test', `cargo test${scope} --no-fail-fast`);
  return usesClippy ? [createClippyCheck(folder, scope), test] : [test];
}

/** As strict as the project's own call, and no stricter. */
function createClippyCheck(folder: Folder, scope: string): FoundCheck {
  const targets = copyOptions(folder, 'cargo clippy', ['--all-targets', '--tests', '--all-features']);
  const deniesAlways = DENY_EVERYWHERE.some((line) => isAutomated(folder, line));
  const levels = copyOptions(folder, 'cargo clippy', LINT_LEVELS) || (deniesAlways ? ' -D warnings' : '');
  const ending = levels !== '' && PLAIN_OPTIONS.test(levels) ? ` --${levels}` : '';
  return requireProgram(
    folder,
    'cargo-clippy',
    createCheck('cargo clippy', `cargo clippy${scope}${targets}${ending}`),
  );
}
