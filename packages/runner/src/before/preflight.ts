import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Finding,
  findProgram,
  hasReceipt,
  type InstallContext,
  type Layout,
} from '@omk-skills/adapter-kit/install';
import { BUNDLE_PATHS, type Catalog, openCatalog, readLayer } from '@omk-skills/bundle';
import { hookErrorLog } from '@omk-skills/hooks';
import { examine, sharesUserFolder } from '@omk-skills/installer/inspect';
import { explainHooksBlock, runPhrases } from '@omk-skills/messages';
import { GitError } from '@omk-skills/project/git';
import { readIfFile } from '@omk-skills/project/storage';
import { asRecord, parseObject } from '@omk-skills/text';
import { calledSkills, getMachine } from '@omk-skills/workflow';
import { Checkout } from '../commit/checkout.ts';
import { CannotRun, type Request } from '../request.ts';

export function findHarnessProgram({ harness, place, maxTokens, language }: Request): string {
  const { adapter, installation, headless } = harness;
  const phrases = runPhrases(language);
  if (maxTokens && !headless.reportsUsage) throw new CannotRun(phrases.noUsage(adapter.title), 2);
  const program = findProgram(installation.program, place);
  if (!program) throw new CannotRun(phrases.noProgram(installation.program, adapter.title));
  return program;
}

function findInstalls(
  { harness: { adapter, installation }, language }: Request,
  here: InstallContext,
): InstallContext[] {
  const scopes = sharesUserFolder(installation, here) ? (['user'] as const) : (['project', 'user'] as const);
  const places = scopes
    .map((scope) => ({ ...here, scope }))
    .filter((one) => hasReceipt(installation.layout(one)));
  if (places.length > 0) return places;
  // Where the harness keeps a copy that it installed itself is not known to us.
  const native = installation.nativeCopies({ ...here, scope: 'user' }).map(worded);
  const missing = runPhrases(language).notInstalled(
    adapter.title,
    `omk-skills install --harness ${adapter.id}`,
  );
  throw new CannotRun([...native, missing].join('\n'));
}

/** Our installs that the harness would find from that place, the project's first. */
export function listLayouts(request: Request, here: InstallContext): Layout[] {
  return findInstalls(request, here).map((place) => request.harness.installation.layout(place));
}

export function listBundles(request: Request, here: InstallContext): string[] {
  return listLayouts(request, here).map(({ plugin }) => plugin);
}

/** The request as each harness that may do the work has it, the preferred one first. */
export function listByHarness(request: Request): [Request, ...Request[]] {
  return [request, ...request.fallbacks.map((harness) => ({ ...request, harness, extraArgs: [] }))];
}

/** Refuses where the harness would not run our hooks, since nothing would then hold the model to the workflow. */
export function assertHooksRun(request: Request, here: InstallContext): void {
  const { harness, extraArgs, language } = request;
  const blocks = findInstalls(request, here).map((place) =>
    harness.headless.hooksBlocked?.(place, extraArgs),
  );
  const probe = { samplePrompt: harness.dialect.samplePrompt, errorLog: hookErrorLog };
  const errors = examine(harness, here, probe)?.findings.filter(({ severity }) => severity === 'error') ?? [];
  if (errors.length > 0)
    throw new CannotRun(
      runPhrases(language).brokenInstall(harness.adapter.title, errors.map(worded).join('\n')),
    );
  // The hooks of one scope are enough.
  if (blocks[0] && blocks.every(Boolean)) {
    const { id, title } = harness.adapter;
    throw new CannotRun(
      explainHooksBlock(blocks[0], { id, title, program: harness.installation.program }, language),
    );
  }
  // A bundle from before `run` has no such file, and its hooks would refuse a run that we have written to.
  const old = listBundles(request, here).find((dir) => !existsSync(join(dir, BUNDLE_PATHS.pluginName)));
  if (old)
    throw new CannotRun(
      runPhrases(language).oldInstall(old, `omk-skills update --harness ${harness.adapter.id}`),
    );
  assertHandsBack(request, here);
}

/** Hooks that do not know how to hand a run back would finish it with no commit, and take the model's own review. */
function assertHandsBack(request: Request, here: InstallContext): void {
  const { commit, reviewer, harness, language } = request;
  if (!commit && !reviewer) return;
  const knowsHow = (dir: string): boolean =>
    'handed_back' in asRecord(parseObject(readIfFile(join(dir, BUNDLE_PATHS.stateSchema)) ?? '')?.properties);
  const old = listBundles(request, here).find((dir) => !knowsHow(dir));
  const update = `omk-skills update --harness ${harness.adapter.id}`;
  if (old)
    throw new CannotRun(runPhrases(language).tooOldFor(commit ? '--commit' : '--reviewer', old, update));
}

/** A fallback needs the skill, and all that it calls or hands off to in the first harness. */
export function assertFallbacksHaveSkill(request: Request, catalog: Catalog, skill: string): void {
  const needed = new Set([skill]);
  for (const name of needed) {
    const { workflow, next = [] } = catalog.find(name) ?? {};
    const machine = workflow && getMachine({ workflow, next });
    const others = machine ? [...calledSkills(machine), ...machine.handoffs.map((one) => one.skill)] : [];
    for (const other of others) if (catalog.find(other)) needed.add(other);
  }
  for (const fallback of listByHarness(request).slice(1)) {
    const theirs = openCatalog(listBundles(fallback, request.place).map(readLayer));
    const missing = [...needed].find((name) => !theirs.find(name));
    const { title, id } = fallback.harness.adapter;
    if (missing) throw new CannotRun(runPhrases(request.language).lacksSkill(title, missing, id));
  }
}

export function assertCanCommit({ place, language }: Request, root: string): void {
  const phrases = runPhrases(language);
  const refuse = (why: string): never => {
    throw new CannotRun(phrases.cannotCommit(why));
  };
  const checkout = Checkout.find(root, place.env) ?? refuse(phrases.noRepository);
  if (checkout.isMidMerge()) refuse(phrases.midMerge);
  try {
    for (const name of ['GIT_AUTHOR_IDENT', 'GIT_COMMITTER_IDENT']) checkout.git(['var', name]);
  } catch (error) {
    if (error instanceof GitError) refuse(error.message);
    throw error;
  }
}

const worded = ({ message, fix }: Finding): string => `${message} ${fix}`;
