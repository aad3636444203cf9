import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  harnessHome,
  type Installation,
  type Layout,
  listAt,
  type Place,
  type ValuePath,
  valueAt,
} from '@omk-skills/installer';

const isOurRow = (row: unknown): boolean =>
  valueAt(row, ['id']) === 'omk' &&
  /[\\/]plugins[\\/]omk[\\/]index\.mjs$/.test(String(valueAt(row, ['name'])));

function ours(patches: unknown): ValuePath[] {
  return listAt(patches).flatMap((patch, index): ValuePath[] => {
    const rows = listAt(patch, 'insert');
    if (rows.length > 0 && rows.every(isOurRow)) return [[index]];
    return rows.flatMap((row, inner) => (isOurRow(row) ? [[index, 'insert', inner]] : []));
  });
}

function userLayout(base: string, { platform }: Place): Layout {
  const plugin = join(base, 'plugins', 'omk');
  const entry = join(plugin, 'index.mjs');
  // The name is imported, and on Windows a drive letter would be read as a URL's scheme.
  const name = platform === 'win32' ? pathToFileURL(entry).href : entry;
  const item = (present: unknown): unknown => ({
    ...(present as object),
    insert: [{ ...(valueAt(present, ['insert', 0]) as object), id: 'omk', name }],
  });
  return {
    base,
    plugin,
    configs: [{ file: join(base, 'cordis.patch.yml'), entries: [{ list: [], item }], ours }],
    steps: [],
  };
}

/** A project's folder has `skills/` as a plugin does, but cannot load code. */
function projectLayout(base: string): Layout {
  const noHooks =
    'DeepSeek Harness has no project-level hooks, so the project has only the skills. For keywords, loops, gates and roles, each user also runs the same install with --scope user.';
  return { base, plugin: base, glue: () => [], configs: [], steps: [noHooks] };
}

export const installation: Installation = {
  program: 'dsh',
  layout: (place) => {
    const base = harnessHome(place, '.dsh', 'DSH_HOME');
    return place.scope === 'user' ? userLayout(base, place) : projectLayout(base);
  },
};
