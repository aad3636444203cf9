import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import { isInside } from '@omk-skills/project';
import type { Lender, Loan } from '../../branch/lender.ts';

/** Of the hidden entries, these hold packages. The others are caches and records of the user's own checkout. */
const HIDDEN_STORES = ['.pnpm', '.store', '.bun', '.prisma'];

export const lending: Lender = (loan) => {
  for (const folder of loan.untracked.filter((path) => posix.basename(path) === 'node_modules'))
    linkPackages(join(loan.from, folder), join(loan.to, folder), loan);
  // Or pnpm may begin an install, through the links.
  return { npm_config_verify_deps_before_run: 'false', pnpm_config_verify_deps_before_run: 'false' };
};

/** One link for each package, since a workspace's own packages must lead into the new checkout. */
function linkPackages(source: string, destination: string, loan: Loan): void {
  mkdirSync(destination, { recursive: true });
  for (const entry of readdirSync(source, { withFileTypes: true })) {
    const { name } = entry;
    const [path, link] = [join(source, name), join(destination, name)];
    if (!existsSync(path)) continue;
    if (name.startsWith('@') || name === '.bin') linkPackages(path, link, loan);
    // pnpm's and Windows's launchers are small scripts that find their program from where they lie.
    else if (entry.isFile()) copyFileSync(path, link);
    else if (!name.startsWith('.') || HIDDEN_STORES.includes(name))
      symlinkSync(redirect(realpathSync(path), loan), link, statSync(path).isFile() ? 'file' : 'junction');
  }
}

function redirect(target: string, { from, to }: Loan): string {
  const route = relative(from, target);
  return isInside(from, target) && !route.split(sep).includes('node_modules') ? join(to, route) : target;
}
