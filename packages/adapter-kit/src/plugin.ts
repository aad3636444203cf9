import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  BUNDLE_PATHS,
  expandVariables,
  listLayers,
  readLayer,
  readPackCode,
  skillPaths,
  splitCompiledSkill,
} from '@omk-skills/bundle';
import { planLaunch } from './build/pack-code.ts';
import type { Decision } from './hooks/decision.ts';
import type { Dialect, Host } from './hooks/dialect.ts';
import type { HookEvent } from './hooks/events.ts';
import { listFolder } from './install/files.ts';

/** The runtime's side of the bridge. */
export interface PluginRuntime {
  /** Never throws. */
  decide(host: Host, event: HookEvent): Decision;
  /** Runs an `omk.cjs` command outside the harness's sandbox. Never rejects. */
  runCommand(host: Host, args: string[], cwd: string): Promise<{ text: string; exitCode: number }>;
  labelOwnAnswer(host: Host, question: string): string;
  logError(harness: string, error: unknown): void;
}

/** The script that bundles a plugin hands this in, so that no adapter depends on the hooks. */
declare const pluginRuntime: PluginRuntime;

export interface BundledSkill {
  name: string;
  description: string;
  body: string;
  /** Its folder's absolute path. */
  dir: string;
  modelInvocable: boolean;
  userInvocable: boolean;
}

/** An MCP server with its variables filled in, for a harness that is told of it in memory. */
export type BundledServer = { name: string } & (
  | { type: 'stdio'; command: string; args: string[]; env: Record<string, string> }
  | { type: 'streamable-http' | 'sse'; url: string; headers: Record<string, string> }
);

/** The runtime, for a plugin that runs inside its harness's process. */
export interface Bridge {
  host: Host;
  runCommand(args: string[], cwd: string): ReturnType<PluginRuntime['runCommand']>;
  /** The entry after a question's options with which the user types an answer, in the question's language. */
  labelOwnAnswer(question: string): string;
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
  servers(): BundledServer[];
  /** What the bundle's packs tell every conversation. For a conversation, what all its bundles do, each text once. */
  instructions(conversation?: { cwd: string; session: string }): string[];
}

/** `pluginUrl` is the `import.meta.url` of the bundle's `index.mjs`. Reads nothing until it is asked to. */
export function createBridge(dialect: Dialect, pluginUrl: string): Bridge {
  const host: Host = { dialect, bundleDir: dirname(fileURLToPath(pluginUrl)) };
  const name = (): string => readLayer(host.bundleDir).plugin;
  const listBundles = (
    conversation?: { cwd: string; session: string },
    preferred?: string,
  ): { dir: string }[] =>
    conversation ? listLayers(host, conversation, preferred) : [{ dir: host.bundleDir }];
  const log = (error: unknown): undefined => void pluginRuntime.logError(dialect.id, error);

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
    runCommand: (args, cwd) => pluginRuntime.runCommand(host, args, cwd),
    labelOwnAnswer: (question) => pluginRuntime.labelOwnAnswer(host, question),
    name,
    decide: (event) => pluginRuntime.decide(host, event),
    safely: safely as Bridge['safely'],
    servers: () => listServers(host.bundleDir),
    instructions: (conversation) => [
      ...new Set(listBundles(conversation).flatMap(({ dir }) => readPackCode(dir)?.instructions ?? [])),
    ],
    // A file manager may have left a file of its own in either folder.
    skills: (conversation) =>
      listBundles(conversation)
        .flatMap(({ dir }) => listFolder(join(dir, 'skills')).map((name) => ({ dir, name })))
        .filter(({ dir, name }) => existsSync(join(dir, skillPaths(name).markdown)))
        .filter(({ name }, index, all) => all.findIndex((other) => other.name === name) === index)
        .map(({ dir, name }) => skill(dir, name)),
    roles: (conversation) =>
      listBundles(conversation, name()).flatMap(({ dir }) =>
        listFolder(join(dir, 'roles'))
          .filter((file) => /^[^.].*\.json$/.test(file))
          .map((file) => JSON.parse(readFileSync(join(dir, 'roles', file), 'utf8'))),
      ),
  };
}

function listServers(bundleDir: string): BundledServer[] {
  const expand = (text: string): string => expandVariables(text, process.env);
  return (readPackCode(bundleDir)?.servers ?? []).map((server) => {
    const { name, type, url = '', headers = {} } = server;
    if (type !== 'stdio') {
      const expanded = Object.entries(headers).map(([header, value]) => [header, expand(value)]);
      return { name, type, url: expand(url), headers: Object.fromEntries(expanded) };
    }
    const { command, args, env, variables } = planLaunch(server, [join(bundleDir, BUNDLE_PATHS.packRunner)]);
    // A harness may keep what looks like a secret from a server, unless it is named.
    const passed = variables.map((variable) => [variable, process.env[variable] ?? '']);
    return { name, type, command, args, env: { ...env, ...Object.fromEntries(passed) } };
  });
}

/** The harness's tools that an item of a role's list means. One that ends in `*` is all of an MCP server's. */
export function matchTools(listed: string, tools: string[]): string[] {
  return tools.filter((name) =>
    listed.endsWith('*') ? name.startsWith(listed.slice(0, -1)) : name === listed,
  );
}
