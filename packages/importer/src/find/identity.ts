import { decodeText } from '@omk-skills/text';
import { toName } from '../names.ts';
import type { InputFile } from '../types.ts';

const PLUGIN_MANIFEST = /(^|[/.])plugin\.json$/;
const OWN_MANIFEST = /^(\.[\w-]+\/)?([\w-]+\.)?plugin\.json$/;
const PACKAGE_NAME = /^(@[a-z0-9][\w.-]*\/)?[a-z0-9][a-z0-9_.-]*$/;
const VERSION = /^\d+\.\d+\.\d+([-+][\w.+-]+)?$/;

export interface Identity {
  packageJson: { name: string; version: string; description?: string; license?: string };
  dependencies: string[];
  /** What the collection's own text may put before a name, as in `/plugin:name`. */
  namespaces: string[];
  /** The files that this was read from. */
  paths: string[];
}

/** What the collection's plugin manifest says of it or, failing that, its package.json. */
export function readIdentity(files: InputFile[], fallbackName: string): Identity {
  const own = [
    ...files.filter(({ path }) => OWN_MANIFEST.test(path)),
    ...files.filter(({ path }) => path === 'package.json'),
  ];
  const manifests = own.map(readJson);
  const first = (key: string, shape = /\S/): string | undefined =>
    manifests
      .map((manifest) => manifest[key])
      .find((value): value is string => typeof value === 'string' && shape.test(value));
  const plugins = files.filter(({ path }) => PLUGIN_MANIFEST.test(path)).map(readJson);
  return {
    packageJson: {
      name: first('name', PACKAGE_NAME) ?? (toName(fallbackName) || 'imported'),
      version: first('version', VERSION) ?? '0.0.0',
      description: first('description'),
      license: first('license'),
    },
    dependencies: manifests.flatMap(({ dependencies }) => Object.keys(dependencies ?? {})),
    namespaces: [...manifests, ...plugins].flatMap(({ name }) => (typeof name === 'string' ? name : [])),
    paths: own.map(({ path }) => path),
  };
}

export function readJson(file: InputFile): Record<string, unknown> {
  try {
    return { ...JSON.parse(decodeText(file.read())) };
  } catch {
    // A manifest that is not JSON only costs the pack its name and version.
    return {};
  }
}
