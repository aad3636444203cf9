import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Lender } from '../../branch/lender.ts';

/** An editable install needs no care here: in any worktree, a check's imports are pointed at that worktree. */
export const lending: Lender = ({ from, to, untracked }) => {
  for (const folder of untracked.filter((path) => existsSync(join(from, path, 'pyvenv.cfg'))))
    symlinkSync(join(from, folder), join(to, folder), 'junction');
  // A sync would point the user's environment at the new checkout.
  return { UV_NO_SYNC: '1' };
};
