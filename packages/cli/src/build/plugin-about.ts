// What a plugin that has the author's own name says of itself.
import { join } from 'node:path';
import type { PluginAbout } from '@omk-skills/adapter-kit/build';
import { getValue, peekConfig } from '@omk-skills/adapter-kit/install';
import type { PackSource } from '@omk-skills/compiler';

/** A pack that is a plugin already says these things in its manifest. */
const MANIFESTS = ['package.json', '.claude-plugin/plugin.json', '.codex-plugin/plugin.json', 'plugin.json'];
const HOSTS = new Map([
  ['github', 'github.com'],
  ['gitlab', 'gitlab.com'],
  ['bitbucket', 'bitbucket.org'],
]);

/** Of several packs, a credit is given only where all of them agree. */
export function readPluginAbout(packs: PackSource[]): PluginAbout {
  const manifests = packs.map(({ dir }) => MANIFESTS.map((path) => peekConfig(join(dir, path))));
  const readEach = (key: string): unknown[] =>
    manifests.map((own) => own.map((manifest) => getValue(manifest, [key])).find(Boolean));
  const readShared = <Value>(
    key: string,
    parse: (value: unknown) => Value | undefined,
  ): Value | undefined => {
    const values = readEach(key).map(parse);
    return new Set(values.map((value) => JSON.stringify(value))).size === 1 ? values[0] : undefined;
  };
  const descriptions = new Set(readEach('description').map(readText).filter(Boolean));
  return {
    description: [...descriptions].join(' ') || `The skills of ${packs.map(({ name }) => name).join(', ')}.`,
    author: readShared('author', parseAuthor),
    license: readShared('license', readText),
    homepage: readShared('homepage', readText),
    repository: readShared('repository', parseRepository),
  };
}

const readText = (value: unknown): string | undefined =>
  (typeof value === 'string' && value.trim()) || undefined;

/** npm also takes one line: `Name <email> (url)`. */
function parseAuthor(value: unknown): PluginAbout['author'] {
  const line = readText(value);
  const [name, email, url] = line
    ? [line.split(/[<(]/)[0], /<(.+?)>/.exec(line)?.[1], /\((.+?)\)/.exec(line)?.[1]].map(readText)
    : ['name', 'email', 'url'].map((key) => readText(getValue(value, [key])));
  return name ? { name, email, url } : undefined;
}

/** An address, without a login. npm also takes `{ url }`, `owner/name` and `gitlab:owner/name`. */
function parseRepository(value: unknown): string | undefined {
  const written = readText(value) ?? readText(getValue(value, ['url']));
  const [, service = 'github', path] = /^(?:(\w+):)?([\w.-]+\/[\w.-]+)$/.exec(written ?? '') ?? [];
  if (path && HOSTS.has(service)) return `https://${HOSTS.get(service)}/${path}`;
  return written?.replace(/^git\+/, '').replace(/(https?:\/\/)[^/]*@/, '$1');
}
