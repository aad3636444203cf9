import type { Scope } from '@omk-skills/adapter-kit/install';
import { type InstalledPack, listInstalled } from '@omk-skills/installer/inspect';
import { readSourceNews, type SourceNews } from '@omk-skills/installer/sources';
import { readInstallContext, selectTargets, withPackSources } from '../install/context.ts';
import { printable } from '../install/preview.ts';
import { words } from '../install/questions.ts';
import { table } from '../table.ts';

interface Options {
  harness?: string;
  scope?: Scope;
  json?: boolean;
}

interface OutdatedPack
  extends Pick<InstalledPack, 'name' | 'scope' | 'source' | 'version' | 'commit' | 'tag'>,
    SourceNews {
  /** Why its source could not be asked. */
  error?: string;
}

export async function outdated(options: Options): Promise<void> {
  const here = readInstallContext('user');
  const installed = listInstalled(await selectTargets(options.harness), here).filter(
    ({ scope }) => scope === (options.scope ?? scope),
  );
  const places = [here, { ...here, scope: 'project' as const }];
  const packs = await withPackSources(places, {}, async (sources) =>
    installed.flatMap((pack): OutdatedPack[] => {
      const { name, scope, source, version, commit, tag, hash } = pack;
      const row = { name, scope, source, version, commit, tag };
      // `cancel` alone, and what the first release installed, have no hash to compare.
      if (!hash || !source)
        return source ? [] : [{ ...row, error: 'Its source is not known. Install it again.' }];
      try {
        const news = readSourceNews({ sources, place: here }, name, { ...pack, source, hash });
        return news.update || news.newer || news.movedTag ? [{ ...row, ...news }] : [];
      } catch (error) {
        return [{ ...row, error: (error as Error).message }];
      }
    }),
  );
  if (options.json) console.log(JSON.stringify({ format: 1, packs }, null, 2));
  else if (packs.length > 0) console.log(`${formatTable(packs)}\n\n${formatNotes(packs)}`);
  else console.log(installed.length > 0 ? 'Everything is up to date.' : 'Nothing is installed.');
  if (packs.length > 0) process.exitCode = 1;
}

function formatRelease({ version, commit, tag }: NonNullable<SourceNews['update']>): string {
  return commit ? `${version} (${tag ?? commit.slice(0, 7)})` : version;
}

function formatTable(packs: OutdatedPack[]): string {
  const rows = packs.map((pack) => [
    pack.name,
    pack.scope,
    formatRelease(pack),
    pack.update ? formatRelease(pack.update) : '-',
    pack.newer ?? '-',
    pack.source ?? 'unknown',
  ]);
  return table([
    ['pack', 'scope', 'installed', 'update', 'newer', 'source'],
    ...rows.map((row) => row.map(printable)),
  ]);
}

function formatNotes(packs: OutdatedPack[]): string {
  const notes = new Set<string>();
  for (const { name, update, newer, movedTag, error } of packs) {
    if (update) notes.add('`omk-skills update` takes what is under "update".');
    if (newer)
      notes.add('To take what is under "newer", `omk-skills install` the source at that tag or version.');
    if (movedTag) notes.add(words().movedTag({ pack: name, ...movedTag }));
    if (error) notes.add(`${name} could not be checked. ${error}`);
  }
  return printable([...notes].join('\n'));
}
