import { isUtf8 } from 'node:buffer';
import { statSync } from 'node:fs';
import { receiptFile } from '@omk-skills/adapter-kit/install';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { Change, FileState } from '../disk/change.ts';
import { followLinks, MAX_TEXT_BYTES } from '../disk/read.ts';
import type { HarnessPlan } from './job.ts';

const MAX_CHANGED_LINES = 3000;

export const formatHeading = ({ file, before, after }: Change): string =>
  `${before ? (after ? 'update' : 'remove') : 'create'} ${file}`;

/** A unified diff of each shared config and each changed text; one line for any other file. */
export function describeChanges({ changes, layout }: HarnessPlan): string {
  const shared = [...layout.configs, ...(layout.servers ? [layout.servers] : [])].map(({ file }) =>
    followLinks(file),
  );
  return changes
    .map(({ file, before, after }) => {
      const heading = `${formatHeading({ file, before, after })}\n`;
      const isGenerated = /\.[cm]js$/.test(file) || file === receiptFile(layout);
      if (isGenerated || (!shared.includes(file) && !(before && after))) return heading;
      const [old, next] = [readSmallText(before), readSmallText(after)];
      return old === undefined || next === undefined ? heading : heading + unifiedDiff(file, old, next);
    })
    .join('');
}

/** Empty for no file, and undefined for one that is not text. */
export function readSmallText(state: FileState | undefined): string | undefined {
  if (!state) return '';
  if (state.source && statSync(state.source).size > MAX_TEXT_BYTES) return undefined;
  const { contents } = state;
  return contents.length > MAX_TEXT_BYTES || contents.includes(0) || !isUtf8(contents)
    ? undefined
    : contents.toString();
}

export function unifiedDiff(name: string, old: string, next: string): string {
  const options = { headerOptions: FILE_HEADERS_ONLY, maxEditLength: MAX_CHANGED_LINES };
  return (
    createTwoFilesPatch(name, name, old, next, undefined, undefined, options) ??
    `${name}: more than ${MAX_CHANGED_LINES} lines change\n`
  );
}
