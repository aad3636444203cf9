import { mkdirSync, mkdtempSync, statSync } from 'node:fs';
import { join, parse, win32 } from 'node:path';
import { listFolder } from '@omk-skills/adapter-kit/install';
import { extract, list } from 'tar';

const MAX_UNPACKED_MB = 2000;
const HARMLESS = ['File', 'OldFile', 'ContiguousFile', 'Directory'];

/** Unpacks into a new folder under `scratch`, and returns the folder that holds the pack. */
export function unpack(file: string, scratch: string): string {
  // The folder names a pack that has neither a package.json nor a folder of its own.
  const dir = join(mkdtempSync(join(scratch, 'unpacked-')), parse(file).name);
  mkdirSync(dir);
  const faults: string[] = [];
  let bytes = 0;
  try {
    list({
      file,
      sync: true,
      strict: true,
      onReadEntry: ({ path, type, size }) => {
        bytes += size;
        if (win32.isAbsolute(path) || /^[a-z]:/i.test(path) || path.split(/[\\/]/).includes('..'))
          faults.push(`its entry "${path}" leads outside the pack`);
        else if (!HARMLESS.includes(type)) faults.push(`its entry "${path}" is a link or a device`);
      },
    });
    if (bytes > MAX_UNPACKED_MB * 2 ** 20) faults.push(`it unpacks to more than ${MAX_UNPACKED_MB} MB`);
    if (faults.length === 0) extract({ file, cwd: dir, sync: true, strict: true, preserveOwner: false });
  } catch (error) {
    throw new Error(
      `${file} cannot be read as a tarball (${(error as Error).message}). Name a folder, or a file made by \`omk-skills pack\`.`,
    );
  }
  if (faults.length > 0) throw new Error(`${file} was not installed: ${faults[0]}. Tell its author.`);
  const [only, ...others] = listFolder(dir).map((name) => join(dir, name));
  return only && others.length === 0 && statSync(only).isDirectory() ? only : dir;
}
