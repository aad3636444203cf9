import { join } from 'node:path';
import { BUNDLE_PATHS } from '@omk-skills/bundle';
import { peekConfig } from '../config/shared-config.ts';
import { listAt, valueAt } from '../config/syntax.ts';
import { namesIn } from '../disk/read.ts';
import { receiptFile } from '../receipt.ts';
import type { Finding, Place, Target } from '../target.ts';

const packsIn = (manifest: unknown): string[] =>
  listAt(manifest, 'packs').map((pack) => String(valueAt(pack, ['name'])));

/** Packs that the harness finds only in a build for another, because it also reads that one's skills folder. */
export function checkForeignBuilds({ adapter, installation }: Target, place: Place): Finding[] {
  const own = (['user', 'project'] as const).flatMap((scope) =>
    packsIn(peekConfig(receiptFile(installation.layout({ ...place, scope })))),
  );
  const usersFolders = installation.skillFolders({ ...place, project: join(place.project, 'elsewhere') });
  return [...new Set(installation.skillFolders(place))].flatMap((folder) =>
    namesIn(folder).flatMap((name): Finding[] => {
      const manifest = peekConfig(join(folder, name, BUNDLE_PATHS.manifest));
      const harness = valueAt(manifest, ['harness']);
      const missing = packsIn(manifest).filter((pack) => !own.includes(pack));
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
