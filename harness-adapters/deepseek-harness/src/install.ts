import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { BUNDLE_PATHS } from '@omk-skills/adapter-kit/basics';
import {
  type Finding,
  getList,
  getValue,
  harnessHome,
  type Installation,
  type InstallContext,
  type Layout,
  listFolder,
  peekConfig,
  type ValuePath,
} from '@omk-skills/adapter-kit/install';
import { findLacks } from './needs.ts';

const home = { folder: '.dsh', variable: 'DSH_HOME' };
const PATCH = 'cordis.patch.yml';
const NO_HOOKS =
  'DeepSeek Harness has no project-level hooks, so keywords, loops, gates and roles need omk installed for you too. Once is enough for all projects: `omk-skills setup --harness deepseek-harness`, or `omk-skills install @omk-skills/cancel --harness deepseek-harness` for the hooks alone.';

const hasOurId = (row: unknown): boolean => getValue(row, ['id']) === 'omk';
const isOurRow = (row: unknown): boolean =>
  hasOurId(row) && /[\\/]plugins[\\/]omk[\\/]index\.mjs$/.test(String(getValue(row, ['name'])));
const readRows = (file: string): unknown[] =>
  getList(peekConfig(file)).flatMap((patch) => getList(patch, 'insert'));

function ours(patches: unknown): ValuePath[] {
  return getList(patches).flatMap((patch, index): ValuePath[] => {
    const rows = getList(patch, 'insert');
    if (rows.length > 0 && rows.every(isOurRow)) return [[index]];
    return rows.flatMap((row, inner) => (isOurRow(row) ? [[index, 'insert', inner]] : []));
  });
}

/** A row whose module is gone keeps the harness from booting. This is how its loader holds a `!!js` expression. */
const whenMissing = (file: string): object => ({
  __jsExpr: `!process.getBuiltinModule('fs').existsSync(${JSON.stringify(file)})`,
});

function userLayout(place: InstallContext): Layout {
  const base = harnessHome(home, place);
  const plugin = join(base, 'plugins', 'omk');
  const entry = pathToFileURL(join(plugin, 'index.mjs')).href;
  // The name is imported, so it must be a URL where a path would be misread as one: `C:`, `#`, `%`.
  const name = place.platform === 'win32' || /[#?%]/.test(plugin) ? entry : fileURLToPath(entry);
  const item = (present: unknown): unknown => {
    const row = getValue(present, ['insert', 0]) as { disabled?: unknown } | undefined;
    const disabled = row?.disabled === true || whenMissing(fileURLToPath(entry));
    return { ...(present as object), insert: [{ ...row, id: 'omk', name, disabled }] };
  };
  return {
    base,
    plugin,
    configs: [{ file: join(base, PATCH), entries: [{ list: [], item }], ours }],
    steps: [],
    // The plugin runs inside the harness. This loads it, and puts the event through the same runtime.
    promptHook: () => ({
      command: place.node,
      args: ['--import', entry, join(plugin, BUNDLE_PATHS.launcher), 'hook'],
    }),
  };
}

/** A project's folder has `skills/` as a plugin does, but cannot load code. */
function projectLayout(place: InstallContext): Layout {
  const base = harnessHome(home, place);
  const hasHooks = readRows(join(harnessHome(home, place, 'user'), PATCH)).some(isOurRow);
  return {
    base,
    plugin: base,
    glue: () => [],
    configs: [],
    lacks: ['servers'],
    steps: hasHooks ? [] : [NO_HOOKS],
  };
}

function nativeCopies(place: InstallContext): Finding[] {
  if (place.scope === 'project') return [];
  const base = harnessHome(home, place);
  const copy = (where: string, step: string): Finding => ({
    severity: 'error',
    message: `DeepSeek Harness has its own copy of the plugin, in ${where}, and does not start with two.`,
    fix: `To manage omk with omk-skills, first ${step}.`,
  });
  const profiles = listFolder(join(base, 'profiles'));
  const added = profiles.filter((name) =>
    getList(peekConfig(join(base, 'profiles', name, 'package.json')), 'dsh', 'profile', 'bundles').includes(
      'omk',
    ),
  );
  const patched = profiles
    .map((name) => join(base, 'profiles', name, PATCH))
    .filter((file) => readRows(file).some(hasOurId));
  if (readRows(join(base, PATCH)).some((row) => hasOurId(row) && !isOurRow(row)))
    patched.push(join(base, PATCH));
  return [
    ...added.map((name) => copy(`the profile "${name}"`, `run \`dsh plugin --profile ${name} remove omk\``)),
    ...patched.map((file) => copy(file, 'remove the row with `id: omk` from that file')),
  ];
}

function inspect(place: InstallContext): Finding[] {
  const file = join(harnessHome(home, place, 'user'), PATCH);
  const row = readRows(file).find(isOurRow);
  const fix = 'Run `omk-skills install --harness deepseek-harness`.';
  if (!row) {
    const isMissed = place.scope === 'project' && nativeCopies({ ...place, scope: 'user' }).length === 0;
    return isMissed
      ? [
          {
            severity: 'warning',
            message: 'DeepSeek Harness has no project-level hooks, so no keyword, loop, gate or role works.',
            fix,
          },
        ]
      : [];
  }
  const name = String(getValue(row, ['name']));
  const isGuarded = Boolean(getValue(row, ['disabled']));
  if (!existsSync(name.startsWith('file:') ? new URL(name) : name))
    return [
      {
        severity: 'error',
        message: `${file} loads ${name}, which is gone, so DeepSeek Harness ${isGuarded ? 'starts without omk' : 'cannot start'}.`,
        fix,
      },
    ];
  const isOff = [row, ...getList(peekConfig(file)).filter(hasOurId)].some(
    (one) => getValue(one, ['disabled']) === true,
  );
  return isOff
    ? [
        {
          severity: 'error',
          message: `${file} disables the omk plugin.`,
          fix: 'Remove its `disabled: true`.',
        },
      ]
    : [];
}

export const installation: Installation = {
  program: 'dsh',
  upgrade: 'pip install --upgrade --pre deepseek-harness-runtime-bin',
  home,
  layout: (place) => (place.scope === 'user' ? userLayout(place) : projectLayout(place)),
  // A plugin's skills come before the user's, and after the project's.
  skillFolders: ({ project }) => [join(project, home.folder, 'skills'), join(project, '.agents', 'skills')],
  hookFiles: () => [],
  nativeCopies,
  inspect,
  lacks: (place, version) => findLacks(installation, place, version),
};
