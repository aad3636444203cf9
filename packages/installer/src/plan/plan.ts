import { basename, dirname, join, resolve } from 'node:path';
import { type Adapter, jsonFile, type OutputFile } from '@omk-skills/adapter-kit/build';
import type { Layout, Scope } from '@omk-skills/adapter-kit/install';
import { receiptFile } from '@omk-skills/adapter-kit/install';
import { assembleBundle, type Runtime } from '@omk-skills/compiler';
import { isInside } from '@omk-skills/project';
import type { PackOrigin, Receipt } from '@omk-skills/schema';
import { type Change, type FileState, sameContents, type Transaction, toFileState } from '../disk/change.ts';
import { filesUnder, isFolder, missingFolders, readState } from '../disk/read.ts';
import { receiptKey } from '../receipt.ts';
import { planConfigs } from './configs.ts';
import { planFiles } from './files.ts';
import type { Arrangement } from './overridden.ts';
import { addOptOutComments, formatProjectJson, listOptOutFiles } from './project-tools.ts';

/** With no packs, it is an uninstall. */
export interface PlanRequest extends Arrangement {
  adapter: Adapter;
  scope: Scope;
  /** The project's root. */
  project: string;
  layout: Layout;
  receipt: Receipt | undefined;
  runtime: Runtime;
  requested: string[];
  origins: Record<string, PackOrigin>;
  force: boolean;
}

export interface Plan extends Transaction {
  /** Files that the user edited, which are left as they are. */
  kept: string[];
  /** The packs' MCP servers that give way to the user's own of the same name. */
  takenServers: string[];
}

/** What has to change for a harness to hold exactly these packs. Reads, and never writes. */
export function planHarness(request: PlanRequest): Plan {
  const { adapter, layout, receipt, packs, force } = request;
  const installing = packs.length > 0;
  const files = planFiles({
    base: layout.base,
    wanted: installing ? wantedFiles(request) : new Map(),
    recorded: receipt?.files ?? {},
    carried: new Set(request.carried.flatMap((path) => destinations(layout, path))),
    force,
  });
  const configs = planConfigs(layout, receipt?.configs ?? {}, installing);
  const edits = configs.changes.map((change) =>
    change.after && !change.before
      ? { ...change, after: restyle(change.file, change.after, request) }
      : change,
  );
  // A harness must never be pointed at files that are not there.
  const changes = installing ? [...files.changes, ...edits] : [...edits, ...files.changes];

  const removed = new Set(changes.filter(({ after }) => !after).map(({ file }) => file));
  const create = missingFolders(
    changes.filter(({ after }) => after).map(({ file }) => file),
    removed,
  );
  const recorded = (receipt?.folders ?? []).map((dir) => resolve(layout.base, dir));
  const folders = [...new Set([...recorded, ...create])].filter(
    (dir) => isInside(layout.base, dir) || isInside(dir, layout.base),
  );
  const next: Receipt = {
    format: 1,
    harness: adapter.id,
    requested: [...request.requested].sort(),
    packs: packs.map(({ manifest }) => manifest).sort((a, b) => (a.name < b.name ? -1 : 1)),
    origins: request.origins,
    overridden: request.overridden.length > 0 ? request.overridden : undefined,
    files: files.hashes,
    folders: remaining(folders, changes, layout)
      .map((dir) => receiptKey(layout, dir))
      .sort(),
    configs: configs.memories,
  };
  if (installing || receipt) changes.push(...receiptChange(layout, next));
  return { create, changes, prune: folders, kept: files.kept, takenServers: configs.takenServers };
}

/** Without those that the changes leave empty, or turn into a file. */
function remaining(folders: string[], changes: Change[], layout: Layout): string[] {
  const removed = new Set(changes.filter(({ after }) => !after).map(({ file }) => file));
  const filled = new Set<string>();
  for (const file of changes.filter(({ after }) => after).map((one) => one.file))
    for (let dir = dirname(file); !filled.has(dir); dir = dirname(dir)) filled.add(dir);
  return folders.filter(
    (dir) =>
      filled.has(dir) ||
      isInside(dir, layout.plugin) ||
      (isFolder(dir) && filesUnder(dir).some((file) => !removed.has(file))),
  );
}

function wantedFiles(request: PlanRequest): Map<string, FileState> {
  const { layout, packs, stored } = request;
  const placed = [...bundleFiles(request), ...stored].flatMap((file) =>
    destinations(layout, file.path).map((path) => [path, toFileState(file)] as const),
  );
  const beside = layout.beside?.(packs.map(({ manifest }) => manifest)) ?? [];
  const wanted = new Map([...placed, ...beside.map((file) => [file.path, toFileState(file)] as const)]);
  if (request.scope === 'user') return wanted;
  const plugin = receiptKey(layout, layout.plugin);
  const paths = [...wanted.keys()];
  for (const [path, state] of wanted)
    if (!isInside(layout.plugin, join(layout.base, path))) wanted.set(path, restyle(path, state, request));
  const optOuts = listOptOutFiles({
    base: layout.base,
    plugin,
    paths,
    recorded: request.receipt?.files ?? {},
  });
  for (const file of optOuts) wanted.set(file.path, toFileState(file));
  return wanted;
}

/** A JSON file that we create in a project is written as the project writes its own. */
function restyle(path: string, state: FileState, { scope, project }: PlanRequest): FileState {
  if (scope === 'user' || !path.endsWith('.json')) return state;
  return toFileState(
    { path, contents: formatProjectJson(JSON.parse(state.contents.toString()), project) },
    state.mode,
  );
}

function bundleFiles({ adapter, layout, packs, runtime, scope }: PlanRequest): OutputFile[] {
  const fit = layout.glue ?? ((files) => files);
  const ours = (files: OutputFile[]): OutputFile[] =>
    scope === 'project' ? files.map(addOptOutComments) : files;
  return assembleBundle(
    packs,
    { ...adapter, emitGlue: (bundle) => ours(fit(adapter.emitGlue(bundle))) },
    { ...runtime, files: ours(runtime.files) },
    { name: layout.pluginName },
  ).files;
}

function destinations(layout: Layout, path: string): string[] {
  const copy = layout.agents && path.startsWith('agents/') ? [join(layout.agents, basename(path))] : [];
  return [join(layout.plugin, path), ...copy].map((file) => receiptKey(layout, file));
}

function receiptChange(layout: Layout, receipt: Receipt): Change[] {
  const file = receiptFile(layout);
  const before = readState(file);
  const after = Object.keys(receipt.files).length > 0 ? toFileState(jsonFile(file, receipt)) : undefined;
  return sameContents(before, after) ? [] : [{ file, before, after }];
}
