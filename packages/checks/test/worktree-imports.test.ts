import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempDir } from '../../../tests/support/cli.ts';
import { runCheck } from '../src/run-check.ts';
import { requireTool } from './results/support.ts';

// The shape of what setuptools writes for a project whose packages lie at its top.
const FINDER = `
import importlib.util, sys
MAPPING = {"shop": PATH}
class Finder:
    @staticmethod
    def find_spec(name, path=None, target=None):
        return importlib.util.spec_from_file_location(name, MAPPING[name] + "/__init__.py") if name in MAPPING else None
sys.meta_path.append(Finder)
`;

const installs = {
  'an editable install': (src, site) => writeFileSync(join(site, 'shop.pth'), `${src}\n`),
  'an editable install with a finder': (src, site) => {
    writeFileSync(
      join(site, '__editable___shop_finder.py'),
      FINDER.replace('PATH', JSON.stringify(join(src, 'shop'))),
    );
    writeFileSync(join(site, 'shop.pth'), 'import __editable___shop_finder\n');
  },
  PYTHONPATH: (src) => ({ PYTHONPATH: src }),
};

test.for(Object.entries(installs))(
  "a check in a worktree imports the worktree's code, despite %s",
  async ([, install], context) => {
    requireTool(context, 'python3');
    const checkout = tempDir({ 'src/shop/__init__.py': 'print("the checkout")', '.gitignore': '.venv\n' });
    const worktree = join(tempDir(), 'tree');
    const call = (program: string, ...args: string[]) =>
      execFileSync(program, args, { cwd: checkout, encoding: 'utf8', stdio: 'pipe' });
    call('git', 'init');
    call('git', 'add', '-A');
    call('git', '-c', 'user.name=t', '-c', 'user.email=t@example.com', 'commit', '-m', 'First');
    call('git', 'worktree', 'add', worktree);
    writeFileSync(join(worktree, 'src/shop/__init__.py'), 'print("the worktree")');
    call('python3', '-m', 'venv', '--without-pip', '.venv');
    const python = join(checkout, '.venv/bin/python');
    const site = call(python, '-c', 'import site; print(site.getsitepackages()[0])').trim();
    const env = { PATH: process.env.PATH, ...install(join(checkout, 'src'), site) };

    const readOutput = async (dir: string) => {
      const log = join(tempDir(), 'log');
      await runCheck(
        { name: 'test', run: `${python} -c 'import shop'`, cwd: '.', timeout_seconds: 60 },
        dir,
        log,
        env,
      );
      return readFileSync(log, 'utf8');
    };
    expect(await readOutput(worktree)).toBe('the worktree\n');
    expect(await readOutput(checkout)).toBe('the checkout\n');
  },
);
