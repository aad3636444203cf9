import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';

/** Every file, link and folder under `dir`, with its mode and its bytes. */
export function snapshot(dir: string, prefix = ''): Record<string, string> {
  const entries = readdirSync(dir).flatMap((name) => {
    const path = join(dir, name);
    const stats = lstatSync(path);
    const mode = stats.mode.toString(8);
    if (stats.isSymbolicLink()) return [[prefix + name, `link to ${readlinkSync(path)}`]];
    if (stats.isDirectory())
      return [[`${prefix}${name}/`, mode], ...Object.entries(snapshot(path, `${prefix}${name}/`))];
    const bytes = readFileSync(path);
    return [
      [
        prefix + name,
        `${mode} ${bytes.length < 2000 ? bytes : createHash('sha256').update(bytes).digest('hex')}`,
      ],
    ];
  });
  return Object.fromEntries(entries);
}
