import { existsSync, symlinkSync } from 'node:fs';
import { delimiter, join, posix } from 'node:path';
import type { Lender } from '../../branch/lender.ts';
import { isFileNamed } from '../../patterns.ts';

export const lending: Lender = ({ from, to, untracked, files, env }) => {
  for (const folder of untracked.filter((path) => existsSync(join(from, path, 'pyvenv.cfg'))))
    symlinkSync(join(from, folder), join(to, folder), 'junction');
  // An editable install points at the user's checkout, and PYTHONPATH is searched before it.
  const sources = files
    .filter((path) => isFileNamed(path, ['pyproject.toml', 'setup.py', 'setup.cfg']))
    .map((path) => join(to, posix.dirname(path)))
    .map((project) => (existsSync(join(project, 'src')) ? join(project, 'src') : project));
  const paths = [...new Set(sources), ...(env.PYTHONPATH ? [env.PYTHONPATH.replaceAll(from, to)] : [])];
  // A sync would point the user's environment at the new checkout.
  return { UV_NO_SYNC: '1', ...(paths.length > 0 && { PYTHONPATH: paths.join(delimiter) }) };
};
