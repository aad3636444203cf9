import type { Adapter } from '@omk-skills/adapter-kit/build';
import { BUNDLE_PATHS, skillPaths } from '@omk-skills/bundle';
import type { CompiledPack } from '../render/pack.ts';

/** A pack that was compiled for the plugin `from`, for the plugin `to`. A file that does not change is the same object. */
export function inPlugin<Pack extends CompiledPack>(
  pack: Pack,
  from: string,
  to: string,
  { respell }: Adapter,
): Pack {
  if (from === to || !respell) return pack;
  const rendered = new Set(
    pack.manifest.skills
      .map(({ name }) => skillPaths(name))
      .flatMap(({ markdown, compiled, verbatim }) => [markdown, compiled, verbatim]),
  );
  const files = pack.files.map((file) => {
    const isSupportFile =
      [skillPaths('').dir, BUNDLE_PATHS.packFiles].some((dir) => file.path.startsWith(dir)) &&
      !rendered.has(file.path);
    if (isSupportFile) return file;
    const text = Buffer.from(file.contents).toString();
    const contents = respell(text, from, to);
    return contents === text ? file : { path: file.path, contents };
  });
  const { instructions } = pack.manifest;
  const manifest = instructions
    ? { ...pack.manifest, instructions: respell(instructions, from, to) }
    : pack.manifest;
  return { ...pack, manifest, files };
}
