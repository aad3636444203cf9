import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Decision, Dialect, HookEvent, Host } from '@omk-skills/adapter-kit';
import { BUNDLE_PATHS, listLayers, readLayer, skillPaths, splitCompiledSkill } from '@omk-skills/bundle';
import { logHookError } from './error-log.ts';
import { decide, type LoadEngine } from './launcher.ts';

export { cameWithClone, sortByPrecedence } from '@omk-skills/bundle';

export interface BundledSkill {
  name: string;
  description: string;
  body: string;
  /** Its folder's absolute path. */
  dir: string;
  modelInvocable: boolean;
  userInvocable: boolean;
}

/** The runtime, for a plugin that runs inside its harness's process. */
export interface Bridge {
  host: Host;
  loadEngine: LoadEngine;
  /** The plugin's. What it registers carries this, since another author's plugin may be there too. */
  name(): string;
  /** Never throws. */
  decide(event: HookEvent): Decision;
  /** Logs what `action` throws or rejects with, since an error that leaves a plugin breaks its harness. */
  safely<Result>(action: () => Promise<Result>): Promise<Result | undefined>;
  safely<Result>(action: () => Result): Result | undefined;
  /** The bundle's. For a conversation, those of all its bundles, without any whose name an earlier one has. */
  skills(conversation?: { cwd: string; session: string }): BundledSkill[];
  /** The bundle's `roles/*.json`, as the adapter wrote them. For a conversation, those of all its bundles, where the first of a name wins. */
  roles<Role>(conversation?: { cwd: string; session: string }): Role[];
}

/** `pluginUrl` is the `import.meta.url` of the bundle's `index.mjs`. Reads nothing until it is asked to. */
export function bridgeTo(dialect: Dialect, pluginUrl: string): Bridge {
  const host: Host = { dialect, bundleDir: dirname(fileURLToPath(pluginUrl)) };
  const loadEngine: LoadEngine = () => createRequire(pluginUrl)(join(host.bundleDir, BUNDLE_PATHS.engine));
  const name = (): string => readLayer(host.bundleDir).plugin;
  const bundlesOf = (
    conversation?: { cwd: string; session: string },
    preferred?: string,
  ): { dir: string }[] =>
    conversation ? listLayers(host, conversation, preferred) : [{ dir: host.bundleDir }];
  const log = (error: unknown): undefined => void logHookError(dialect.id, error);

  function safely(action: () => unknown): unknown {
    try {
      const result = action();
      return result instanceof Promise ? result.catch(log) : result;
    } catch (error) {
      return log(error);
    }
  }

  function skill(bundleDir: string, name: string): BundledSkill {
    const paths = skillPaths(name);
    const { frontmatter, body } = splitCompiledSkill(readFileSync(join(bundleDir, paths.markdown), 'utf8'));
    // The compiler writes each of these keys on one line, as JSON.
    const key = (wanted: string): unknown =>
      JSON.parse(new RegExp(`^${wanted}: (.*)$`, 'm').exec(frontmatter)?.[1] ?? 'null');
    return {
      name,
      description: String(key('description')),
      body,
      dir: join(bundleDir, paths.dir),
      modelInvocable: key('disable-model-invocation') !== true,
      userInvocable: key('user-invocable') !== false,
    };
  }

  return {
    host,
    loadEngine,
    name,
    decide: (event) => decide(host, event, loadEngine),
    safely: safely as Bridge['safely'],
    // A file manager may have left a file of its own in either folder.
    skills: (conversation) =>
      bundlesOf(conversation)
        .flatMap(({ dir }) => namesIn(join(dir, 'skills')).map((name) => ({ dir, name })))
        .filter(({ dir, name }) => existsSync(join(dir, skillPaths(name).markdown)))
        .filter(({ name }, index, all) => all.findIndex((other) => other.name === name) === index)
        .map(({ dir, name }) => skill(dir, name)),
    roles: (conversation) =>
      bundlesOf(conversation, name()).flatMap(({ dir }) =>
        namesIn(join(dir, 'roles'))
          .filter((file) => /^[^.].*\.json$/.test(file))
          .map((file) => JSON.parse(readFileSync(join(dir, 'roles', file), 'utf8'))),
      ),
  };
}

function namesIn(dir: string): string[] {
  return existsSync(dir) ? readdirSync(dir).sort() : [];
}
