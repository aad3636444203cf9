import { fieldsOf, type ProjectFiles, readJson } from './files.ts';

/** A project's named commands: each name, with the shell text that it runs. */
export type Scripts = Map<string, string>;

function scriptsIn(table: unknown): Scripts {
  const scripts: Scripts = new Map();
  for (const [name, value] of Object.entries(fieldsOf(table))) {
    // Composer allows a list of commands, and Deno an object.
    const lines = [fieldsOf(value).command ?? value].flat().filter((line) => typeof line === 'string');
    const text = lines.join('\n');
    // `npm init` and `npm create` leave a test script that only fails.
    if (text !== '' && !text.includes('no test specified')) scripts.set(name, text);
  }
  return scripts;
}

export function packageScripts(files: ProjectFiles): Scripts {
  return scriptsIn(readJson(files, 'package.json').scripts);
}

export function composerScripts(files: ProjectFiles): Scripts {
  return scriptsIn(readJson(files, 'composer.json').scripts);
}

export function denoTasks(files: ProjectFiles): Scripts {
  return scriptsIn(readJson(files, files.exists('deno.json') ? 'deno.json' : 'deno.jsonc').tasks);
}

/** A rule's prerequisites are given as calls of the same program. */
export function makeTargets(files: ProjectFiles): Scripts {
  const text = files.read('GNUmakefile') ?? files.read('makefile') ?? files.read('Makefile') ?? '';
  const targets: Scripts = new Map();
  for (const [, names = '', rest = '', recipe] of text.matchAll(
    /^(\w[^:=#\n]*):(?!:?=):?(.*)((?:\r?\n(?:[\t#].*)?)*)/gm,
  ))
    for (const name of names.trim().split(/\s+/))
      targets.set(name, `${targets.get(name) ?? ''}\nmake ${rest}${recipe}`);
  return targets;
}

/** Only the recipes that need no argument. */
export function justRecipes(files: ProjectFiles): Scripts {
  const file = files.list('.').find((name) => /^\.?justfile$/i.test(name));
  const recipes = ((file && files.read(file)) ?? '').matchAll(
    /^@?([\w-]+)(?: +(?:\*\$?[\w-]+|\+?\$?[\w-]+ *= *(?:"[^"\n]*"|'[^'\n]*'|[\w-]+)))* *:(?!=)(.*)((?:\r?\n(?:[\t ].*)?)*)/gm,
  );
  return new Map([...recipes].map(([, name = '', rest, body]) => [name, `just ${rest}${body}`]));
}
