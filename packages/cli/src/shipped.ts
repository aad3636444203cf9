import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Runtime } from '@omk-skills/compiler';
import { knownYaml } from '@omk-skills/compiler/files';
import { routeTo } from '@omk-skills/project';
import { version } from '../package.json';

// This code ends up in dist/programs/.
const DIST = dirname(dirname(fileURLToPath(import.meta.url)));

/** The sources of the built-in packs. */
export const BUILT_IN_PACKS = join(DIST, 'packs');

// Their YAML was parsed when the CLI was built.
for (const [source, value] of JSON.parse(readFileSync(join(DIST, 'packs-yaml.json'), 'utf8')))
  knownYaml.set(source, value);

/** Every harness has the same, so it is read and hashed once. */
let engine: Runtime['files'] | undefined;

export function shippedRuntime(harnessId: string): Runtime {
  engine ??= readFiles(join(DIST, 'engine'));
  return { version, files: [...readFiles(join(DIST, 'launchers', harnessId)), ...engine] };
}

function readFiles(dir: string): Runtime['files'] {
  return readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((file) => ({ path: routeTo(dir, file), contents: readFileSync(file) }));
}
