import { type InstalledPack, LOCK_FILE, listInstalled } from '@omk-skills/installer/inspect';
import { readInstallContext, selectTargets } from '../install/context.ts';
import { printable } from '../install/preview.ts';
import { table } from '../table.ts';

const STATUS = {
  'not-trusted': 'came with the project, and you have not installed it',
  'not-installed': `is in ${LOCK_FILE}, and is not installed`,
  'differs-from-lock': `is not what ${LOCK_FILE} has`,
};

export async function showInstalled(options: { harness?: string; json?: boolean }): Promise<void> {
  const packs = listInstalled(await selectTargets(options.harness), readInstallContext('user'));
  if (options.json) console.log(JSON.stringify({ format: 1, packs }, null, 2));
  else console.log(packs.length > 0 ? asText(packs) : 'Nothing is installed.');
}

function asText(packs: InstalledPack[]): string {
  const rows = packs.map(({ name, version, source, commit, scope, harnesses }) =>
    [
      name,
      version,
      `${source ?? 'unknown'}${commit ? ` (${commit.slice(0, 7)})` : ''}`,
      scope,
      harnesses.join(', ') || 'none',
    ].map(printable),
  );
  const notes = [...new Set(packs.flatMap(notesOn))].map(printable);
  if (packs.some(({ status }) => status))
    notes.push("Run `omk-skills install --locked` to use the project's packs.");
  return [
    table([['pack', 'version', 'source', 'scope', 'harnesses'], ...rows]),
    ...(notes.length > 0 ? ['', ...notes] : []),
  ].join('\n');
}

function notesOn({ name, rename = {}, skip = [], only, override = {}, status }: InstalledPack): string[] {
  const choices = [
    ...Object.entries(rename).map(([from, to]) => `renames ${from} to ${to}`),
    ...(only ? [`has only ${only.join(' and ')}`] : []),
    ...skip.map((one) => `skips ${one}`),
    ...Object.keys(override).map((one) => `overrides ${one}`),
  ];
  return [
    ...(choices.length > 0 ? [`${name} ${choices.join(', ')}.`] : []),
    ...(status ? [`${name} ${STATUS[status]}.`] : []),
  ];
}
