import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Finding, Installation, InstallContext, Target } from '@omk-skills/adapter-kit/install';
import { hasReceipt, peekConfig } from '@omk-skills/adapter-kit/install';
import { BUNDLE_PATHS } from '@omk-skills/bundle';
import { joinPackCode } from '@omk-skills/compiler/edit';
import { trustsProject } from '../installed.ts';
import { isPresent, sharesUserFolder } from '../presence.ts';
import { readReceipt } from '../receipt.ts';
import { checkEntries, checkFiles } from './files.ts';
import { checkForeignBuilds } from './foreign.ts';
import { checkHook, checkRecentErrors, type HookProbe } from './hook.ts';
import { checkOtherHooks, checkShadows } from './rivals.ts';
import { formatCommand, type Report, type Subject } from './subject.ts';
import { checkVersion } from './version.ts';

function installedPlaces(installation: Installation, place: InstallContext): InstallContext[] {
  const scopes = sharesUserFolder(installation, place) ? (['user'] as const) : (['user', 'project'] as const);
  return scopes.map((scope) => ({ ...place, scope })).filter((one) => hasReceipt(installation.layout(one)));
}

/** What deserves a word after an install as well as from `doctor`. */
export function listCaveats(target: Target, place: InstallContext): Finding[] {
  const predecessor = target.installation.predecessor?.(place);
  return [...findOldInstalls(target, place), ...(predecessor ? [predecessor] : [])];
}

/** Such a runtime refuses the runs that a later one has saved, and shares no event with another install. */
function findOldInstalls({ adapter, installation }: Target, place: InstallContext): Finding[] {
  const places = installedPlaces(installation, place);
  const holds = (one: InstallContext, path: string): boolean =>
    existsSync(join(installation.layout(one).plugin, path));
  const isAlone = places.length === 1;
  return places
    .filter((one) => holds(one, BUNDLE_PATHS.launcher) && !holds(one, BUNDLE_PATHS.pluginName))
    .map(({ scope }) => ({
      severity: isAlone ? 'warning' : 'error',
      message: `The install at ${scope} scope is too old: ${isAlone ? 'it cannot open a run that a newer one has saved' : 'it would answer each event a second time, beside the other install'}.`,
      fix: `Run \`omk-skills update --scope ${scope} --harness ${adapter.id}\`.`,
    }));
}

/** Checks one harness at both scopes. Undefined if there is no trace of it on this machine. */
export function examine(target: Target, place: InstallContext, probe: HookProbe): Report | undefined {
  const { adapter, installation } = target;
  const places = installedPlaces(installation, place);
  const report: Report = { passed: [], findings: listCaveats(target, place) };
  if (places.length + report.findings.length === 0 && !isPresent(installation, place)) return undefined;

  checkVersion(target, place, report);
  for (const one of places) attempt(report, () => checkInstall(target, one, probe, report));
  if (places.length === 0) report.findings.push(...withoutReceipt(target, { ...place, scope: 'user' }));
  report.findings.push(...checkForeignBuilds(target, place));
  report.findings.push(...checkRecentErrors(adapter.id, probe.errorLog(place.env)));
  return {
    ...report,
    findings: [...new Map(report.findings.map((finding) => [finding.message, finding])).values()],
  };
}

/** Our own errors end with what to do, so one becomes a finding as it is. */
function attempt({ findings }: Report, check: () => void): void {
  try {
    check();
  } catch (error) {
    const [, message, fix] = /^(.*\.) (.+)$/s.exec((error as Error).message) ?? [];
    findings.push({
      severity: 'error',
      message: message ?? (error as Error).message,
      fix: fix ?? 'Fix that, then run this again.',
    });
  }
}

function withoutReceipt({ adapter, installation }: Target, place: InstallContext): Finding[] {
  const native = installation.nativeCopies(place).map((copy): Finding => ({ ...copy, severity: 'warning' }));
  if (native.length > 0) return native;
  const stale = installation
    .layout(place)
    .configs.find(({ file, ours }) => ours(peekConfig(file)).length > 0);
  const fix = `Run \`omk-skills install --harness ${adapter.id}\`${stale ? ', or the same with `uninstall`' : ''}.`;
  return [
    stale
      ? {
          severity: 'error',
          message: `${stale.file} still loads omk, whose files are gone or have no receipt.`,
          fix,
        }
      : { severity: 'warning', message: 'omk is not installed.', fix },
  ];
}

function checkInstall(target: Target, place: InstallContext, probe: HookProbe, report: Report): void {
  const layout = target.installation.layout(place);
  const receipt = readReceipt(layout);
  if (!receipt) return;
  if (receipt.harness !== target.adapter.id)
    throw new Error(
      `${layout.plugin} holds the build for ${receipt.harness}. Give each harness its own folder.`,
    );
  const subject: Subject = {
    ...target,
    place,
    layout: target.installation.layout(place, joinPackCode(receipt.packs)),
    receipt,
  };
  const check = (run: () => Finding[], praise?: string): void =>
    attempt(report, () => {
      const findings = run();
      report.findings.push(...findings);
      if (praise && findings.length === 0) report.passed.push(`${place.scope} scope: ${praise}`);
    });
  if (receipt.packs.length === 0) {
    const message = `Files that you edited were kept by an uninstall, under ${layout.plugin}.`;
    report.findings.push({
      severity: 'warning',
      message,
      fix: `Move them away, or run \`${formatCommand(subject, 'uninstall')} --force\`.`,
    });
    return;
  }
  report.passed.push(
    `${place.scope} scope: ${receipt.packs.map(({ name, version }) => `${name} ${version}`).join(', ')}`,
  );
  check(() => checkFiles(subject), `${Object.keys(receipt.files).length} files match the receipt`);
  check(() => checkEntries(subject));
  // The hook of a project that was merely cloned is a stranger's code.
  if (place.scope === 'project' && !trustsProject(target, place)) report.findings.push(untrusted(target));
  else if (layout.promptHook)
    check(() => checkHook(subject, probe), 'the hook ran and answered a sample prompt');
  check(() => target.installation.inspect(place));
  check(
    () => [...target.installation.nativeCopies(place), ...checkOtherHooks(subject), ...checkShadows(subject)],
    'no duplicate hook, and no skill shadows ours',
  );
}

function untrusted({ adapter }: Target): Finding {
  return {
    severity: 'warning',
    message:
      "You have not installed this project's packs, so doctor runs none of their code. They start no workflow until you trust them.",
    fix: `If you do, run \`omk-skills install --locked --harness ${adapter.id}\`, or, with no lock, install them with --scope project.`,
  };
}
