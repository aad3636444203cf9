import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { jsonFile, type OutputFile } from '@omk-skills/adapter-kit/build';
import { listFolder } from '@omk-skills/adapter-kit/install';
import { assembleBundle, compilePack, type PackSource } from '@omk-skills/compiler';
import { isExecutableFile } from '@omk-skills/compiler/files';
import { COMPILED_DIR, listSourceFiles } from '@omk-skills/installer/sources';
import { isNotice } from '@omk-skills/lint/files';
import { routeTo } from '@omk-skills/project';
import { decodeText } from '@omk-skills/text';
import { HARNESSES } from '../harnesses.ts';
import { shippedRuntime } from '../shipped.ts';
import { UserError } from '../user-error.ts';
import { isSecretFile, withoutSecretFiles } from './secret-files.ts';

const NPM_NAME = /^(@[a-z0-9][a-z0-9._-]*\/)?[a-z0-9][a-z0-9._-]*$/;
const VERSION = /^\d+\.\d+\.\d+([-+][\w.+-]+)?$/;

/** What a pack's tarball holds. `known` has the versions for its `workspace:` and `file:` dependencies. */
export function packFiles(source: PackSource, known: PackSource[]): OutputFile[] {
  const file = join(source.dir, 'package.json');
  const manifest = existsSync(file) ? JSON.parse(decodeText(readFileSync(file))) : {};
  if (!NPM_NAME.test(manifest.name ?? '') || !VERSION.test(manifest.version))
    throw new UserError(
      `${file} needs an npm name and a version. Write, for example: {"name": "my-skills", "version": "1.0.0"}`,
    );

  const dependencies = Object.fromEntries(
    Object.entries(source.dependencies).map(([name, range]) => [
      name,
      publishedRange(name, range, known, file),
    ]),
  );
  const bundles = HARNESSES.flatMap(({ adapter }) =>
    assembleBundle(
      [compilePack({ ...withoutSecretFiles(source), dependencies }, adapter)],
      adapter,
      shippedRuntime(adapter.id),
    ).files.map((one) => ({ ...one, path: `${COMPILED_DIR}/${adapter.id}/${one.path}` })),
  );
  return [
    jsonFile('package.json', {
      ...manifest,
      type: manifest.type ?? 'commonjs',
      ...(manifest.dependencies && { dependencies }),
    }),
    ...sourceFiles(source),
    ...bundles,
  ];
}

function publishedRange(name: string, range: string, known: PackSource[], file: string): string {
  if (!/^(workspace:|file:|link:|\.\.?\/)/.test(range)) return range;
  if (/^workspace:.*\d/.test(range)) return range.slice('workspace:'.length);
  const version = known.find((pack) => pack.name === name)?.version;
  if (!version)
    throw new UserError(
      `${file} depends on ${name} as "${range}", which only works on this machine. Give a version range, or name that pack's folder too.`,
    );
  return ({ 'workspace:*': '', 'workspace:~': '~' }[range] ?? '^') + version;
}

/** Only what the compiler reads, and the usual notices, so that nothing else in the folder is published by accident. */
function sourceFiles(source: PackSource): OutputFile[] {
  const { dir } = source;
  const read = listSourceFiles(source);
  const notices = listFolder(dir)
    .filter(isNotice)
    .map((name) => join(dir, name));
  return [...new Set([...notices, ...read])]
    .filter((file) => statSync(file).isFile() && !isSecretFile(file))
    .map((file) => ({
      path: routeTo(dir, file),
      contents: readFileSync(file),
      executable: isExecutableFile(file),
    }));
}
