import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getValue } from '@omk-skills/adapter-kit/install';
import type { PackOrigin } from '@omk-skills/schema';
import { validateLock } from '@omk-skills/schema/validators';
import { decodeText } from '@omk-skills/text';
import { parseConfig } from '../config/shared-config.ts';
import { conflictLine } from '../merge-conflict.ts';

export const LOCK_FILE = 'omk.lock.json';
export type LockedPacks = Record<string, PackOrigin>;

/** Undefined if the project has no lock. */
export function readLock(project: string): LockedPacks | undefined {
  const file = join(project, LOCK_FILE);
  if (!existsSync(file)) return undefined;
  const text = decodeText(readFileSync(file));
  const conflict = conflictLine(text);
  if (conflict)
    throw new Error(
      `${file}:${conflict} has a merge conflict, so nothing was changed. Keep one whole entry for each pack, then run \`omk-skills install --locked\`.`,
    );
  const lock = parseConfig(file, Buffer.from(text));
  if (Number(getValue(lock, ['format'])) > 1)
    throw new Error(`${file} was written by a newer omk-skills. Upgrade omk-skills, then try again.`);
  if (validateLock(lock)) return lock.packs;
  const { instancePath = '', message, params } = validateLock.errors?.[0] ?? {};
  const where = instancePath.slice(1).replaceAll('/', '.').replaceAll('~1', '/') || 'the file';
  const fault = params?.additionalProperty
    ? `has an unknown key, "${params.additionalProperty}"`
    : message?.replace('equal to constant', JSON.stringify(params?.allowedValue));
  throw new Error(`${file} is damaged: ${where} ${fault}. Fix that, or restore the file from git.`);
}

const KEY_ORDER = [
  'source',
  'version',
  'commit',
  'tag',
  'cli',
  'hash',
  'folder',
  'dependency',
  'rename',
  'only',
  'skip',
  'override',
];

/** The same packs give the same text, so that two people's changes merge. */
export function inLockOrder(packs: LockedPacks): LockedPacks {
  const ordered = (origin: PackOrigin): PackOrigin =>
    Object.fromEntries(
      Object.entries(origin)
        .filter(([, value]) => value !== undefined)
        .sort(([a], [b]) => KEY_ORDER.indexOf(a) - KEY_ORDER.indexOf(b)),
    ) as unknown as PackOrigin;
  return Object.fromEntries(
    Object.entries(packs)
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([name, origin]) => [name, ordered(origin)]),
  );
}
