import { resolve } from 'node:path';
import type { Layout } from '@omk-skills/adapter-kit/install';
import { receiptFile } from '@omk-skills/adapter-kit/install';
import { isInside, routeTo } from '@omk-skills/project';
import type { Receipt } from '@omk-skills/schema';
import { validateReceipt } from '@omk-skills/schema/validators';
import { readState } from './disk/read.ts';
import { conflictLine } from './merge-conflict.ts';

/** How a receipt spells a path. */
export const receiptKey = ({ base }: Layout, path: string): string => routeTo(base, path) || '.';

export function readReceipt(layout: Layout): Receipt | undefined {
  const file = receiptFile(layout);
  const state = readState(file);
  if (!state) return undefined;
  const receipt = parsed(state.contents.toString());
  if (Number(receipt?.format) > 1)
    throw new Error(`${file} was written by a newer omk-skills. Upgrade omk-skills, then try again.`);
  // A project's receipt comes with the clone, so it may say anything.
  const staysInside = (dir: string, paths: string[]): boolean =>
    paths.every((path) => isInside(dir, resolve(dir, path)));
  if (
    validateReceipt(receipt) &&
    staysInside(layout.base, Object.keys(receipt.files)) &&
    staysInside(
      layout.plugin,
      [...receipt.packs, ...(receipt.overridden ?? [])].flatMap(({ files }) => files),
    )
  )
    return receipt;
  const conflict = conflictLine(state.contents.toString());
  if (conflict)
    throw new Error(
      `${file}:${conflict} has a merge conflict. Take one side for all the files that omk-skills wrote (\`git checkout --ours FILE...\`), then run \`omk-skills install --locked\`.`,
    );
  throw new Error(
    `${file} is damaged. Delete it, then run \`omk-skills install --force\` to write a new one. For a project's packs, add --locked.`,
  );
}

function parsed(text: string): { format?: unknown } | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
