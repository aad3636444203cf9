import { isUtf8 } from 'node:buffer';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { followLinks } from '../disk/read.ts';
import { receiptFile } from '../receipt.ts';
import type { HarnessPlan } from './operations.ts';

/** A unified diff of each shared config and each changed text; one line for any other file. */
export function describeChanges({ changes, layout }: HarnessPlan): string {
  const shared = layout.configs.map(({ file }) => followLinks(file));
  return changes
    .map(({ file, before, after }) => {
      const heading = `${before ? (after ? 'update' : 'remove') : 'create'} ${file}\n`;
      const isText = [before, after].every((state) => !state || isUtf8(state.contents));
      const isGenerated = /\.[cm]js$/.test(file) || file === receiptFile(layout);
      if (!isText || isGenerated || (!shared.includes(file) && !(before && after))) return heading;
      const [old, next] = [before, after].map((state) => state?.contents.toString() ?? '') as [
        string,
        string,
      ];
      return (
        heading +
        createTwoFilesPatch(file, file, old, next, undefined, undefined, { headerOptions: FILE_HEADERS_ONLY })
      );
    })
    .join('');
}
