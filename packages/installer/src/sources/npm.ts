import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { listFolder, runProgram } from '@omk-skills/adapter-kit/install';

/** A name, with a range or a tag at most. Not a git or `npm:` address: npm runs a repository's `prepare`. */
export function isRegistrySpec(spec: string): boolean {
  return (
    /^(@[a-z0-9~][\w.~-]*\/)?[a-z0-9~][\w.~-]*(@(?!\.)[\w.^~<>=|*+ -]*)?$/i.test(spec) &&
    !/\.(tgz|tar|tar\.gz)$/i.test(spec)
  );
}

/** Downloads with the user's own npm, so that their registry, proxy and login apply. Returns the tarball. */
export function download(spec: string, scratch: string): string {
  const dir = mkdtempSync(join(scratch, 'download-'));
  const flags = [
    '--ignore-scripts',
    '--prefer-online',
    '--no-workspaces',
    '--no-update-notifier',
    '--logs-max=0',
    '--loglevel=error',
  ];
  // Its cache goes with the scratch folder, so that an uninstall leaves the home as it was.
  const places = ['--pack-destination', dir, '--cache', join(scratch, 'npm-cache')];
  const { ok, complaint } = runProgram('npm', ['pack', spec, ...flags, ...places], {});
  const [tarball] = listFolder(dir);
  if (ok && tarball) return join(dir, tarball);
  const reason = complaint.split('\n').slice(0, 2).join('\n  ');
  throw new Error(
    `npm could not fetch ${spec}:\n  ${reason}\nCheck the name and your npm settings. If you meant a folder or a file, there is none of that name here.`,
  );
}
