import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { asRecord, asText, parseObject } from '@omk-skills/text';
import { ensureDir, readIfFile, writeWhole } from '../files.ts';
import { shortHash } from '../hash.ts';
import { SNAPSHOTS_DIR } from '../paths.ts';
import { type Head, isCommitId } from './heads.ts';

/**
 * What a snapshot's id stands for. `trees` has a git tree for the folder, under '', and for each folder in it that
 * git does not look into, under its path and a slash. Where git could not be used, `files` has a fingerprint of each.
 */
export type Manifest =
  | { trees: Record<string, string>; heads?: Record<string, Head>; files?: undefined }
  | { files: Record<string, string>; trees?: undefined; heads?: undefined };

const ID = /^[0-9a-f]{12}$/;
const TREE = /^[0-9a-f]{40,64}(?::.*)?$/;

/** Gives back an id, which is the same for the same record. */
export function saveRecord(root: string, record: object): string {
  const text = JSON.stringify({ format: 1, ...record });
  const id = shortHash(text).slice(0, 12);
  const file = join(root, SNAPSHOTS_DIR, `${id}.json`);
  if (!existsSync(file)) {
    ensureDir(root, join(root, SNAPSHOTS_DIR));
    writeWhole(file, text);
  }
  return id;
}

export function readRecord(root: string, id: string): Record<string, unknown> | undefined {
  const json = ID.test(id)
    ? parseObject(readIfFile(join(root, SNAPSHOTS_DIR, `${id}.json`)) ?? '')
    : undefined;
  return json?.format === 1 ? json : undefined;
}

export function readManifest(root: string, id: string): Manifest | undefined {
  const json = readRecord(root, id);
  if (!json) return undefined;
  const entries = Object.entries(asRecord(json.trees ?? json.files)).map(
    ([key, value]) => [key, asText(value)] as const,
  );
  if (!json.trees) return { files: Object.fromEntries(entries) };
  const isSound = entries.every(([prefix, tree]) => TREE.test(tree) && !/(?:^|\/)\.\.\/|^\//.test(prefix));
  if (!isSound) return undefined;
  const heads = Object.entries(asRecord(json.heads)).map(
    ([prefix, head]) => [prefix, parseHead(head)] as const,
  );
  return { trees: Object.fromEntries(entries), heads: json.heads ? Object.fromEntries(heads) : undefined };
}

/** The ids become git's arguments, so nothing else may pass for one. */
function parseHead(value: unknown): Head {
  const { commit, merging, mark } = asRecord(value);
  const asCommit = (id: unknown): string | undefined => (isCommitId(asText(id)) ? asText(id) : undefined);
  return { commit: asCommit(commit), merging: asCommit(merging), mark: asText(mark) || undefined };
}
