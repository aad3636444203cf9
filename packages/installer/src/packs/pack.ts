import { type Adapter, type CompiledPack, compilePack, type PackSource } from '@omk-skills/compiler';

/** A pack that could be installed, wherever it came from. */
export interface Pack {
  name: string;
  version: string;
  /** What a `file:` dependency is relative to. */
  dir?: string;
  compiledFor(adapter: Adapter): CompiledPack;
}

export function fromSource(source: PackSource): Pack {
  const { name, version, dir } = source;
  return { name, version, dir, compiledFor: (adapter) => compilePack(source, adapter) };
}

/** `core` for `@omk-skills/core`. */
export function shortName(name: string): string {
  return name.replace(/^@[^/]+\//, '');
}
