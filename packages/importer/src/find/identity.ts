import type { Survey } from '@omk-skills/compiler/survey';
import { asRecord, decodeText } from '@omk-skills/text';
import { toName } from '../names.ts';
import type { InputFile } from '../types.ts';

const PLUGIN_MANIFEST = /(^|[/.])plugin\.json$/;
const OWN_MANIFEST = /^(\.[\w-]+\/)?([\w-]+\.)?plugin\.json$/;
const PACKAGE_NAME = /^(@[a-z0-9][\w.-]*\/)?[a-z0-9][a-z0-9_.-]*$/;
const VERSION = /^\d+\.\d+\.\d+([-+][\w.+-]+)?$/;

export interface Identity {
  packageJson: { name: string; version: string; description?: string; license?: string };
  isNamed: boolean;
  dependencies: string[];
  /** What the collection's own text may put before a name, as in `/plugin:name`. */
  namespaces: string[];
  /** The files that this was read from. */
  paths: string[];
}

/** What the collection's plugin manifest says of it or, failing that, its package.json or its marketplace. */
export function readIdentity(files: InputFile[], survey: Survey, fallbackName: string): Identity {
  const ownManifests = files.filter(({ path }) => OWN_MANIFEST.test(path));
  const packageJsons = files.filter(({ path }) => path === 'package.json');
  const marketplaces = files.filter(({ path }) =>
    survey.manifests.some(({ file, kind, dir }) => file === path && kind === 'marketplace' && dir === '.'),
  );
  const declarations =
    survey.plugins.length === 1 ? survey.plugins.flatMap((plugin) => plugin.declarations) : [];
  const manifests = [
    // Harnesses' manifests may disagree, and the survey has the most detailed first.
    ...declarations.map(({ keys }) => keys),
    ...[...ownManifests, ...packageJsons].map(readJson),
    ...marketplaces
      .map(readJson)
      .map(
        ({ name, version, metadata }): Record<string, unknown> => ({ version, ...asRecord(metadata), name }),
      ),
  ];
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
    isNamed: first('name', PACKAGE_NAME) !== undefined,
    dependencies: manifests.flatMap(({ dependencies }) => Object.keys(dependencies ?? {})),
    namespaces: [...manifests, ...plugins].flatMap(({ name }) => (typeof name === 'string' ? name : [])),
    paths: [...ownManifests, ...packageJsons, ...marketplaces].map(({ path }) => path),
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
