import { cameWithClone, sortByPrecedence } from '@omk-skills/adapter-kit/basics';
import { type Bridge, type BundledSkill, createBridge } from '@omk-skills/adapter-kit/plugin';
import type { RoleFile } from '../capabilities.ts';
import { dialect } from '../dialect.ts';
import type { Harness } from './harness-api.ts';

export const bridge = createBridge(dialect, import.meta.url);

/** Every bundle that the harness has loaded for one folder: the user's, the project's, an author's own plugin. */
export interface Bundles {
  /** By precedence: the first that has a name gives it. */
  bridges(): Bridge[];
  skills(): Map<string, BundledSkill>;
  roles(): Map<string, RoleFile>;
}

/** The URL of each one's `index.mjs`, by the client that they are all given. Other releases read this too. */
const LOADED = Symbol.for('omk-skills.opencode.bundles');

/** The first to load serves them all, so that each event is handled once. The others get undefined. */
export function joinBundles({ client }: Harness): Bundles | undefined {
  if (bridge.safely(() => cameWithClone(bridge.host))) return undefined;
  const shared = globalThis as { [LOADED]?: WeakMap<object, string[]> };
  shared[LOADED] ??= new WeakMap();
  const urls = shared[LOADED].get(client) ?? [];
  shared[LOADED].set(client, urls);
  if (urls.push(import.meta.url) > 1) return undefined;

  // By the first call of any hook, all have loaded.
  const bridges = once(() => {
    const loaded = [...new Set(urls)].map((url) => createBridge(dialect, url));
    const named = loaded.flatMap((one) => bridge.safely(() => ({ plugin: one.name(), one })) ?? []);
    return sortByPrecedence(named).map(({ one }) => one);
  });
  const byName = <Item extends { name: string }>(read: (one: Bridge) => Item[]): (() => Map<string, Item>) =>
    once(() => {
      const items = bridges().flatMap((one) => bridge.safely(() => read(one)) ?? []);
      return new Map(items.reverse().map((item) => [item.name, item]));
    });
  return { bridges, skills: byName((one) => one.skills()), roles: byName((one) => one.roles<RoleFile>()) };
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}
