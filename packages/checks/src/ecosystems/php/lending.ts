import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { copyTree } from '@omk-skills/project/file-changes';
import type { Lender } from '../../branch/lender.ts';

/** A copy, since Composer's autoloader finds the project from its own real path. */
export const lending: Lender = ({ from, to, untracked }) => {
  for (const folder of untracked.filter((path) => existsSync(join(from, path, 'autoload.php'))))
    copyTree(join(from, folder), join(to, folder));
  return {};
};
