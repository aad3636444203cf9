import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { FILE_START } from '@omk-skills/compiler/diagnostics';
import { type Manifest, resolveDeclaredPath } from '@omk-skills/compiler/survey';
import { isMapping } from '@omk-skills/text';
import type { Finding } from '../../model/finding.ts';
import { isBuildOutput } from '../../model/hooks.ts';
import type { JsonFile } from '../../model/json-file.ts';
import type { Rule } from '../../rule.ts';
import { plugin } from './example.ts';

const PACK_FILES = ['mcp.json', 'instructions.md'];
const PATH_KEYS = ['skills', 'commands', 'agents', 'hooks', 'mcpServers'];

export const invalidManifest: Rule = {
  id: 'invalid-manifest',
  severity: 'error',
  buildable: true,
  summary:
    "A plugin's or a marketplace's manifest, or its `.mcp.json`, is not JSON, has no name, or gives a path that leads nowhere. The harness then loads the plugin in part, or not at all. So it is with a faulty server in a pack's `mcp.json`, and an `instructions.md` that is too long.",
  hint: 'Fix the file. A path starts with `./`, and counts from the folder of the plugin.',
  bad: plugin('"skills": "./skils"'),
  good: plugin('"skills": "./skills"'),
  *check({ packs, plugins: { manifests, serverFiles } }) {
    for (const { fault } of serverFiles) if (fault) yield fault;
    for (const { file, message, isFault } of packs.flatMap(({ code }) => code?.problems ?? []))
      if (
        isFault &&
        PACK_FILES.includes(basename(file)) &&
        !serverFiles.some((json) => json.file === file && json.fault)
      )
        yield { at: { file, ...FILE_START }, message, hint: 'Until then, a build leaves it out.' };
    for (const { root, manifest, json } of manifests) {
      if (json.fault) yield json.fault;
      else if (!isMapping(json.value)) yield { at: json.at(), message: 'A manifest must be a JSON object.' };
      else {
        if (isClaudeCodes(manifest)) yield* missingKeys(manifest, json, json.value);
        yield* deadPaths(root, manifest, json);
      }
    }
  },
};

/** Its rules are the only ones that are known to be enforced. */
const isClaudeCodes = ({ file }: Manifest): boolean => file.includes('.claude-plugin/');

function* missingKeys({ kind }: Manifest, json: JsonFile, keys: Record<string, unknown>): Generator<Finding> {
  const hint = 'Add it.';
  if (typeof keys.name !== 'string' || !keys.name)
    yield { at: json.at('name'), message: `The ${kind} has no \`name\`.`, hint };
  if (kind === 'plugin') return;
  if (!Array.isArray(keys.plugins)) {
    yield { at: json.at('plugins'), message: 'The marketplace has no list of `plugins`.', hint };
    return;
  }
  for (const [index, entry] of keys.plugins.entries())
    for (const key of ['name', 'source'].filter((one) => !entry?.[one]))
      yield { at: json.at('plugins', index), message: `This plugin has no \`${key}\`.`, hint };
}

function* deadPaths(root: string, manifest: Manifest, json: JsonFile): Generator<Finding> {
  const isDead = (path: string): boolean => !isBuildOutput(path) && !existsSync(join(root, path));
  for (const { at, keys, dir } of manifest.declarations) {
    if (isDead(dir)) {
      yield { at: json.at(...at, 'source'), message: `There is no folder ${dir}.` };
      continue;
    }
    for (const key of PATH_KEYS) {
      for (const [index, written] of [keys[key]].flat().entries()) {
        if (typeof written !== 'string' || /[:*$]/.test(written)) continue;
        // Manifests for the others are often generated, and name the usual folder even if there is nothing for it.
        if (!isClaudeCodes(manifest) && resolveDeclaredPath('.', written) === key) continue;
        const place = json.at(...at, key, index);
        if (isDead(resolveDeclaredPath(dir, written)))
          yield { at: place, message: `There is no file or folder ${written}.` };
        else if (isClaudeCodes(manifest) && written !== '.' && !written.startsWith('./'))
          yield { at: place, message: `The path ${written} does not start with \`./\`.` };
      }
    }
  }
}
