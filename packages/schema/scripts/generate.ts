import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Ajv2020, type Options } from 'ajv/dist/2020.js';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { compile } from 'json-schema-to-typescript';

const schemasDir = fileURLToPath(new URL('../schemas/', import.meta.url));
const outDir = fileURLToPath(new URL('../generated/', import.meta.url));
const files = readdirSync(schemasDir).sort();
const schemas = files.map((file) => JSON.parse(readFileSync(join(schemasDir, file), 'utf8')));

/** One declaration file for all schemas, so that a shared definition gets one name. */
function declarations(): Promise<string> {
  const anyOf = files.map((file) => ({ $ref: file }));
  return compile({ anyOf }, 'AnyDocument', {
    cwd: schemasDir,
    bannerComment: '// Generated from ../schemas.',
    ignoreMinAndMaxItems: true,
    // A stored format is open to keys of later releases, which its type need not know.
    additionalProperties: false,
    format: false,
  });
}

/** Precompiled, because compiling a schema on every start would cost more than the build itself. */
function writeValidators(file: string, names: string[], options: Options): void {
  const ajv = new Ajv2020({ allowUnionTypes: true, inlineRefs: false, code: { source: true }, ...options });
  const ids = Object.fromEntries(names.map((name) => [name, `${name}.schema.json`]));
  writeFileSync(join(outDir, `${file}.cjs`), standaloneCode(ajv, ids));
  writeFileSync(
    join(outDir, `${file}.d.cts`),
    `declare const validators: Record<'${names.join("' | '")}', import('ajv').ValidateFunction>;\nexport = validators;\n`,
  );
}

/** A run's copy of its workflow may use keys and gates that an author could not write for this release. */
function openToLaterReleases(schema: { $id: string }): object {
  if (!['workflow.schema.json', 'skill.schema.json'].includes(schema.$id)) return schema;
  return JSON.parse(
    JSON.stringify(schema, (key, value) =>
      key === 'enum' || (key === 'additionalProperties' && value === false) ? undefined : value,
    ),
  );
}

rmSync(outDir, { recursive: true, force: true });
mkdirSync(outDir);
writeFileSync(join(outDir, 'types.ts'), await declarations());
// In three files, so that a command loads only those that it uses.
const explaining = { schemas, allErrors: true, verbose: true };
writeValidators('source-validators', ['skill', 'role'], explaining);
writeValidators('file-validators', ['bundle', 'receipt', 'lock', 'scenario'], explaining);
writeValidators('run-validators', ['state', 'conversation'], {
  schemas: schemas.map(openToLaterReleases),
  messages: false,
});
