import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Adapter, type CompiledPack, isInside, type OutputFile, sha256 } from '@omk-skills/compiler';
import { BUNDLE_PATHS, type BundleManifest, type PackManifest, skillPaths } from '@omk-skills/schema';
import { validateBundle } from '@omk-skills/schema/validators';
import { namesIn } from '../disk/read.ts';
import type { Pack } from './pack.ts';

const isBundle = (dir: string): boolean =>
  [BUNDLE_PATHS.manifest, BUNDLE_PATHS.keywords].every((path) => existsSync(join(dir, path)));

/** The packs in one bundle, or in a folder of bundles; none if the folder is neither. */
export function compiledPacks(dir: string): Pack[] {
  const dirs = isBundle(dir)
    ? [dir]
    : namesIn(dir)
        .map((name) => join(dir, name))
        .filter(isBundle);
  const bundles = dirs.map((one) => ({ dir: one, manifest: readManifest(one) }));
  const identities = new Map(
    bundles.flatMap(({ manifest }) => manifest.packs.map(({ name, version }) => [name, version] as const)),
  );
  return [...identities].map(([name, version]) => ({
    name,
    version,
    compiledFor: (adapter) => {
      const bundle = bundles.find(({ manifest }) => manifest.harness === adapter.id);
      const manifest = bundle?.manifest.packs.find((pack) => pack.name === name);
      if (bundle && manifest) return readPack(bundle.dir, bundle.manifest, manifest, adapter);
      const built = bundles.map((one) => one.manifest.harness).join(', ');
      throw new Error(
        `${dir} holds no build of ${name} for ${adapter.id}, only for ${built}. Build it with --harness ${adapter.id}, or install from its source.`,
      );
    },
  }));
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
  const rolePaths = manifest.roles.map(
    (role) => adapter.emitRole({ frontmatter: { ...role }, prompt: '' }).file.path,
  );
  // A pack brings its skills and roles and nothing else: never a runtime, a hook or a path that climbs.
  const mayBring = (path: string): boolean =>
    rolePaths.includes(path) ||
    (manifest.skills.some(({ name }) => path.startsWith(`${skillPaths(name).dir}/`)) &&
      !path.split(/[\\/]/).some((part) => ['', '.', '..'].includes(part)));

  const files = manifest.files.map((path): OutputFile => {
    const file = join(dir, path);
    if (!mayBring(path) || (existsSync(file) && !isInside(realpathSync(dir), realpathSync(file))))
      throw new Error(
        `${manifest.name} lists "${path}", which is outside its own skills and roles, so it was not installed. Tell its author.`,
      );
    const contents = existsSync(file) ? readFileSync(file) : undefined;
    if (!contents || sha256(contents) !== bundle.files[path])
      throw new Error(
        `${file} is missing, or was changed after the build. Edit the source, and build the pack again.`,
      );
    return { path, contents, executable: (statSync(file).mode & 0o100) !== 0 };
  });
  return { manifest, files };
}
