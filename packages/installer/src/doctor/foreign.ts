import { join } from 'node:path';
import type { Finding, InstallContext, Target } from '@omk-skills/adapter-kit/install';
import { getList, getValue, listFolder, peekConfig, receiptFile } from '@omk-skills/adapter-kit/install';
import { BUNDLE_PATHS } from '@omk-skills/bundle';

const listPacks = (manifest: unknown): string[] =>
  getList(manifest, 'packs').map((pack) => String(getValue(pack, ['name'])));

/** Packs that the harness finds only in a build for another, because it also reads that one's skills folder. */
export function checkForeignBuilds({ adapter, installation }: Target, place: InstallContext): Finding[] {
  const own = (['user', 'project'] as const).flatMap((scope) =>
    listPacks(peekConfig(receiptFile(installation.layout({ ...place, scope })))),
  );
  const usersFolders = installation.skillFolders({ ...place, project: join(place.project, 'elsewhere') });
  return [...new Set(installation.skillFolders(place))].flatMap((folder) =>
    listFolder(folder).flatMap((name): Finding[] => {
      const manifest = peekConfig(join(folder, name, BUNDLE_PATHS.manifest));
      const harness = getValue(manifest, ['harness']);
      const missing = listPacks(manifest).filter((pack) => !own.includes(pack));
      if (typeof harness !== 'string' || harness === adapter.id || missing.length === 0) return [];
      const scope = usersFolders.includes(folder) ? '' : ' --scope project';
      return [
        {
          severity: 'warning',
          message: `${adapter.title} also reads ${join(folder, name)}, the build for ${harness}. These packs are only there, and do not work in ${adapter.title}: ${missing.join(', ')}.`,
          fix: `Install them for it too, with \`omk-skills install --harness ${adapter.id}${scope}\`. Name the source of any that is not built in.`,
        },
      ];
    }),
  );
}
