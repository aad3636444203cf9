import type { Layout } from '@omk-skills/adapter-kit/install';
import type { Receipt } from '@omk-skills/schema';
import { editServers } from '../config/server-config.ts';
import { addEntries, freshMemory, parseConfig, removeEntries } from '../config/shared-config.ts';
import { type Change, type FileState, sameContents, toFileState } from '../disk/change.ts';
import { isWritable } from '../disk/journal.ts';
import { followLinks, readState } from '../disk/read.ts';
import { receiptKey } from '../receipt.ts';

/** Puts our entries into the harness's shared files, or takes them out. */
export function planConfigs(
  layout: Layout,
  recorded: Receipt['configs'],
  wanted: boolean,
): { changes: Change[]; memories: Receipt['configs']; takenServers: string[] } {
  const memories: Receipt['configs'] = {};
  const changes = layout.configs.flatMap((config): Change[] => {
    const key = receiptKey(layout, config.file);
    // A link into a dotfiles repository stays a link.
    const file = followLinks(config.file);
    const before = readState(file);
    const hasOurs = config.ours(parseConfig(config.file, before?.contents)).length > 0;
    const memory =
      structuredClone(hasOurs ? recorded[key] : undefined) ?? freshMemory(config.file, before?.contents);
    if (!wanted && !(before && hasOurs)) return [];

    const text =
      before && !wanted
        ? removeEntries(config, before.contents, memory)
        : addEntries(config, before?.contents, memory);
    if (wanted) memories[key] = memory;
    return planEdit(file, before, text);
  });

  const { servers } = layout;
  const key = servers ? receiptKey(layout, servers.file) : '';
  // Without a server of ours, the file is not even read.
  if (!servers || (!recorded[key] && Object.keys(servers.entries).length === 0))
    return { changes, memories, takenServers: [] };
  const file = followLinks(servers.file);
  const before = readState(file);
  const { text, memory, taken } = editServers(servers, before?.contents, recorded[key]);
  if (memory) memories[key] = memory;
  return { changes: [...changes, ...planEdit(file, before, text)], memories, takenServers: taken };
}

function planEdit(file: string, before: FileState | undefined, text: string | undefined): Change[] {
  const after = text === undefined ? undefined : toFileState({ path: file, contents: text }, before?.mode);
  if (sameContents(before, after)) return [];
  if (before && !isWritable(file))
    throw new Error(`${file} is read-only, so nothing was changed. Make it writable, then try again.`);
  return [{ file, before, after }];
}
