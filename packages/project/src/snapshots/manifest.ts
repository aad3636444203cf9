import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { asRecord, asText, parseObject } from '@omk-skills/text';
import { ensureDir, readIfFile, writeWhole } from '../files.ts';
import { shortHash } from '../hash.ts';
import { SNAPSHOTS_DIR } from '../paths.ts';
import type { Trees } from './take.ts';

/** What a snapshot's id stands for: git trees or, where git could not be used, a fingerprint of each file. */
export type Manifest =
  { trees: Trees; files?: undefined } | { files: Record<string, string>; trees?: undefined };

const ID = /^[0-9a-f]{12}$/;
const TREE = /^[0-9a-f]{40,64}(?::.*)?$/;

const fileOf = (root: string, id: string): string => join(root, SNAPSHOTS_DIR, `${id}.json`);

/** Gives back its id, which is the same for the same files. */
export function saveManifest(root: string, manifest: Manifest): string {
  const text = JSON.stringify({ format: 1, ...manifest });
  const id = shortHash(text).slice(0, 12);
  if (!existsSync(fileOf(root, id))) {
    ensureDir(root, join(root, SNAPSHOTS_DIR));
    writeWhole(fileOf(root, id), text);
  }
  return id;
}

export function readManifest(root: string, id: string): Manifest | undefined {
  const json = ID.test(id) ? parseObject(readIfFile(fileOf(root, id)) ?? '') : undefined;
  if (json?.format !== 1) return undefined;
  const entries = Object.entries(asRecord(json.trees ?? json.files)).map(
    ([key, value]) => [key, asText(value)] as const,
  );
  if (!json.trees) return { files: Object.fromEntries(entries) };
  const isSound = entries.every(([prefix, tree]) => TREE.test(tree) && !/(?:^|\/)\.\.\/|^\//.test(prefix));
  return isSound ? { trees: Object.fromEntries(entries) } : undefined;
}
