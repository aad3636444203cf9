import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Adapter, type OutputFile, sha256 } from '@omk-skills/adapter-kit/build';
import { listFolder } from '@omk-skills/adapter-kit/install';
import { BUNDLE_PATHS, MAIN_PLUGIN, skillPaths } from '@omk-skills/bundle';
import { type CompiledPack, hashFile } from '@omk-skills/compiler';
import { getCodeFolder, inPlugin, liftSkillHooks, PACK_WIDE } from '@omk-skills/compiler/edit';
import { isInside } from '@omk-skills/project';
import type { BundleManifest, PackManifest } from '@omk-skills/schema';
import { validateBundle } from '@omk-skills/schema/validators';
import { storedFile } from '../disk/read.ts';
import { filterCode, listCodeParts } from './code.ts';
import { KINDS, listNames } from './graph.ts';
import { narrowed, rolePath } from './narrow.ts';
import { longerName, type Pack } from './pack.ts';
import { listParts } from './parts.ts';

const isBundle = (dir: string): boolean =>
  [BUNDLE_PATHS.manifest, BUNDLE_PATHS.keywords].every((path) => existsSync(join(dir, path)));

/**
 * The packs in one bundle, or in a folder of bundles; none if the folder is neither. `sourceOf` finds a pack's
 * source, for what a build cannot give: other names, or a harness that it was not built for.
 */
export function compiledPacks(
  dir: string,
  source: string,
  sourceOf: (name: string) => Pack | undefined = () => undefined,
): Pack[] {
  const dirs = isBundle(dir)
    ? [dir]
    : listFolder(dir)
        .map((name) => join(dir, name))
        .filter(isBundle);
  const bundles = dirs.map((one) => ({ dir: one, manifest: readManifest(one) }));
  const identities = new Map(
    bundles.flatMap(({ manifest }) => manifest.packs.map((pack) => [pack.name, pack])),
  );
  return [...identities.values()].map((identity): Pack => {
    const { name, version, dependencies } = identity;
    const names = KINDS.flatMap((kind) => listNames(identity, kind));
    const builds = bundles.flatMap((bundle) =>
      bundle.manifest.packs.filter((pack) => pack.name === name).map((manifest) => ({ bundle, manifest })),
    );
    // A build lacks the servers and hooks that its harness cannot have.
    const [fullest] = builds.toSorted(
      (a, b) => listCodeParts(b.manifest).length - listCodeParts(a.manifest).length,
    );
    const mayBeUnnamed = version === '0.0.0' && !name.startsWith('@');
    return {
      name,
      version,
      dependencies,
      source,
      names,
      parts: listParts(fullest?.manifest ?? identity),
      isBuild: true,
      longerName: mayBeUnnamed ? longerName(dirname(source), name) : undefined,
      // Each file is checked against its bundle's hash when it is read.
      hash: () =>
        sha256(
          JSON.stringify(
            builds.map(({ bundle, manifest }) => [
              manifest,
              manifest.files.map((path) => bundle.manifest.files[path]),
            ]),
          ),
        ),
      lacks: ({ id }) => !builds.some(({ bundle }) => bundle.manifest.harness === id) && !sourceOf(name),
      compiledFor: (adapter, edits) => {
        const build = builds.find(({ bundle }) => bundle.manifest.harness === adapter.id);
        const referred = [...names, ...KINDS.flatMap((kind) => identity.needs[kind])];
        const renamed = referred.find((one) => edits.rename.has(one));
        const original =
          !build || renamed || edits.only || edits.skip.length > 0 ? sourceOf(name) : undefined;
        if (original) return original.compiledFor(adapter, edits);
        if (edits.only)
          throw new Error(
            `${dir} is a build, which does not tell what each part needs. Use --only with the source of ${name}, or use --skip.`,
          );
        if (renamed)
          throw new Error(
            `${dir} is a build, in which "${renamed}" cannot be renamed. Install ${name} from its source, or use --skip or --override.`,
          );
        if (!build) {
          const built = bundles.map((one) => one.manifest.harness).join(', ');
          throw new Error(
            `${dir} holds no build of ${name} for ${adapter.id}, only for ${built}. Build it with --harness ${adapter.id}, or install from its source.`,
          );
        }
        const isKept = (one: string): boolean => !edits.skip.includes(one);
        const manifest = filterCode(
          narrowed(build.manifest, (_, one) => !isKept(one), adapter),
          (part) => isKept('event' in part ? (part.skill ?? PACK_WIDE.hooks) : part.name),
        );
        if (!isKept(PACK_WIDE.instructions)) manifest.instructions = undefined;
        return readPack(build.bundle.dir, build.bundle.manifest, manifest, adapter);
      },
    };
  });
}

function readManifest(dir: string): BundleManifest {
  const file = join(dir, BUNDLE_PATHS.manifest);
  let manifest: { format?: unknown } | undefined;
  try {
    manifest = JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    // Reported below, like any other damage.
  }
  if (Number(manifest?.format) > 1)
    throw new Error(`${file} was built by a newer omk-skills. Upgrade omk-skills, then try again.`);
  if (validateBundle(manifest)) return manifest;
  throw new Error(`${file} is damaged. Build the pack again.`);
}

function readPack(
  dir: string,
  bundle: BundleManifest,
  manifest: PackManifest,
  adapter: Adapter,
): CompiledPack {
  const rolePaths = manifest.roles.map((role) => rolePath(role, adapter));
  const codeFolder = getCodeFolder(manifest.name);
  const hasOwnFiles = listCodeParts(manifest).some(({ root }) => root);
  const folders = [
    ...manifest.skills.map(({ name }) => skillPaths(name).dir),
    ...(hasOwnFiles ? [codeFolder] : []),
  ];
  // A pack brings the files of its own parts and nothing else: never a runtime, a harness's hook file or a path that climbs.
  const mayBring = (path: string): boolean =>
    rolePaths.includes(path) ||
    (folders.some((folder) => path.startsWith(`${folder}/`)) &&
      !path.split(/[\\/]/).some((part) => ['', '.', '..'].includes(part)));

  const files = manifest.files.map((path): OutputFile => {
    const file = join(dir, path);
    if (!mayBring(path) || (existsSync(file) && !isInside(realpathSync(dir), realpathSync(file))))
      throw new Error(
        `${manifest.name} lists "${path}", which is outside its own skills and roles, so it was not installed. Tell its author.`,
      );
    const found = storedFile(path, file);
    if (!found || hashFile(found) !== bundle.files[path])
      throw new Error(
        `${file} is missing, or was changed after the build. Edit the source, and build the pack again.`,
      );
    return found;
  });
  const pack = adapter.capabilities.skillKeys.includes('hooks')
    ? liftSkillHooks({ manifest, files })
    : { manifest, files };
  return inPlugin(pack, bundle.plugin ?? MAIN_PLUGIN, MAIN_PLUGIN, adapter);
}
