import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Finding, findProgram, hasReceipt, type InstallContext } from '@omk-skills/adapter-kit/install';
import { BUNDLE_PATHS } from '@omk-skills/bundle';
import { hookErrorLog } from '@omk-skills/hooks';
import { examine, sharesUserFolder } from '@omk-skills/installer/inspect';
import { explainHooksBlock, runPhrases } from '@omk-skills/messages';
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

/** The folders of our bundles that the harness would find from that place, the project's first. */
export function listBundles(request: Request, here: InstallContext): string[] {
  return findInstalls(request, here).map((place) => request.harness.installation.layout(place).plugin);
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
}

const worded = ({ message, fix }: Finding): string => `${message} ${fix}`;
