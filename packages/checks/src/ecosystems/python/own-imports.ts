// In a worktree, an editable install or a PYTHONPATH would have a check import the code of another checkout. A
// start-up script points those paths at this one, in whichever interpreter the check runs.
import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import type { Environment } from '@omk-skills/project';
import { findRepository, listLinkedCheckouts } from '@omk-skills/project/git';

const START_UP = `
def _point_at_worktree():
    import importlib.machinery, importlib.util, json, os, sys
    here = os.path.dirname(os.path.abspath(__file__))
    with open(os.path.join(here, "checkouts.json"), encoding="utf-8") as file:
        own, others = json.load(file)

    def lies_in(path, folder):
        return (path + os.sep).startswith(folder + os.sep)

    def move(path):
        real = os.path.realpath(path)
        holders = [top for top in others + [own] if lies_in(real, top)]
        # The nearest checkout holds it. A virtual environment may lie in one, and stays where it is.
        top = max(holders, key=len, default=own)
        if top == own or lies_in(real, os.path.realpath(sys.prefix)):
            return path
        moved = own + real[len(top):]
        return moved if os.path.exists(moved) or os.path.exists(moved + ".py") else path

    sys.path[:] = [move(path) if path else path for path in sys.path]
    # setuptools and the editables package keep their paths in tables.
    tables = [getattr(module, "MAPPING", {}) for name, module in list(sys.modules.items()) if name.startswith("__editable__")]
    tables += [getattr(finder, "_redirections", {}) for finder in sys.meta_path]
    for table in tables:
        table.update({name: move(path) for name, path in table.items()})

    later = [os.path.abspath(path) for path in sys.path]
    hidden = importlib.machinery.PathFinder.find_spec("sitecustomize", sys.path[later.index(here) + 1:])
    if hidden:
        hidden.loader.exec_module(importlib.util.module_from_spec(hidden))

_point_at_worktree()
`;

/** The variables that keep Python's imports in the checkout of `dir`. None outside a linked worktree. */
export function keepImportsInWorktree(dir: string, env: Environment, scratch: string): Environment {
  const repository = findRepository(dir);
  if (!repository || repository.gitDir === repository.commonDir) return {};
  const main = basename(repository.commonDir) === '.git' ? [dirname(repository.commonDir)] : [];
  const checkouts = [...main, ...listLinkedCheckouts(repository).map(({ top }) => top)].map((top) =>
    realpathSync(top),
  );
  const folder = join(scratch, 'worktree');
  mkdirSync(folder);
  writeFileSync(join(folder, 'checkouts.json'), JSON.stringify([realpathSync(repository.top), checkouts]));
  writeFileSync(join(folder, 'sitecustomize.py'), START_UP);
  return { PYTHONPATH: [folder, env.PYTHONPATH].filter(Boolean).join(delimiter) };
}
