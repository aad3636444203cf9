import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { OutputFile } from '../build/output-file.ts';
import type { Layout } from './installation.ts';

export const receiptFile = ({ plugin }: Layout): string => join(plugin, 'omk-receipt.json');

export const hasReceipt = (layout: Layout): boolean => existsSync(receiptFile(layout));

/** For a committed folder that is all ours: with `core.autocrlf`, git would break the skills' shell scripts. */
export const KEEP_LINE_ENDINGS: OutputFile = { path: '.gitattributes', contents: '* -text\n' };

/** The names in a folder; none if it is not there. */
export function listFolder(dir: string): string[] {
  return existsSync(dir) && statSync(dir).isDirectory() ? readdirSync(dir).sort() : [];
}
