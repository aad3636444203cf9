import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The notice of every library that one of the bundled files belongs to. */
export function licenceNotices(bundledFiles: string[]): string {
  const dirs = bundledFiles.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const notices = [...new Set(dirs)].map((dir) => {
    const { name, version, license } = JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'));
    const file = readdirSync(dir).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version}${license ? ` (${license})` : ''}\n\n${file ? readFileSync(join(dir, file), 'utf8').trim() : 'It ships no licence text.'}\n`;
  });
  return notices.sort().join(`\n${'-'.repeat(80)}\n\n`);
}
