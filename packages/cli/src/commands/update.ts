import { hasReceipt, type InstallContext, type Scope, type Target } from '@omk-skills/adapter-kit/install';
import { type HarnessPlan, planUpdate } from '@omk-skills/installer';
import { readLock, sharesUserFolder, trustsProject } from '@omk-skills/installer/inspect';
import { describeUpdate } from '@omk-skills/installer/preview';
import type { MovedTag } from '@omk-skills/installer/sources';
import colors from 'picocolors';
import { atTerminal, carryOut, type InstallOptions, undoInterruptedRun } from '../install/carry-out.ts';
import { planWithConsent } from '../install/consent.ts';
import { createJob, readInstallContext, selectTargets, withPackSources } from '../install/context.ts';
import { printable } from '../install/preview.ts';
import { words } from '../install/questions.ts';
import { warnOfRoleModels } from '../install/role-models.ts';
import { UserError } from '../user-error.ts';

type Options = Omit<InstallOptions, 'scope'> & { scope?: Scope };

export async function update(name: string | undefined, options: Options): Promise<void> {
  const here = readInstallContext('user');
  const targets = await selectTargets(options.harness);
  undoInterruptedRun(here, options);
  const places = (options.scope ? [options.scope] : (['project', 'user'] as const)).map((scope) => ({
    ...here,
    scope,
  }));
  await withPackSources(places, {}, async (sources) => {
    // A tag is a promise that its files stay, so only a yes at the terminal follows one that was moved.
    const showsMoved = !options.yes && (atTerminal() || options.dryRun === true);
    const moved = new Map<string, MovedTag & { pack: string; scope: Scope }>();
    const installed = places.flatMap((place) =>
      installedTargets(targets, place, options).map((target) => ({ target, place })),
    );
    const plans = await planWithConsent(options, (chosen) =>
      installed.flatMap(
        ({ target, place }) =>
          planUpdate(createJob(target, place, sources, chosen), name, (pack, tag) => {
            moved.set(`${place.scope} ${pack}`, { ...tag, pack, scope: place.scope });
            return showsMoved;
          }) ?? [],
      ),
    );
    if (plans.length === 0) return nothingToUpdate(name, places);
    for (const place of places) showChanges(plans.filter((plan) => plan.place === place));
    for (const one of moved.values()) {
      console.error(printable(words().movedTag(one)));
      if (!showsMoved) console.error(printable(words().staysAtCommit(one.pack, one.scope)));
    }
    const movedTags = showsMoved ? [...new Set([...moved.values()].map(({ tag }) => printable(tag)))] : [];
    // The diff above is the dry run's, and is easier to read than a list of every harness's files.
    if (!(await carryOut(plans, { ...options, lock: 'follow', isShown: true, movedTags }))) return;
    warnOfRoleModels(plans);
    const changed = plans.filter(({ changes }) => changes.length > 0);
    for (const { adapter, layout, code } of changed) {
      console.log(`${colors.bold(adapter.title)}: updated in ${layout.plugin}`);
      // A harness may skip a new hook until the user approves it there too.
      if (code.unapproved.length > 0)
        for (const step of layout.steps) console.log(`  ${colors.yellow('!')} ${step}`);
    }
    if (changed.length > 0) console.log('\nRestart any harness that is running.');
    else if (moved.size === 0) console.log('Everything is up to date.');
  });
}

/** A project that was merely cloned is left alone, unless the user names its scope. */
function installedTargets(targets: Target[], place: InstallContext, { scope }: Options): Target[] {
  const installed = targets.filter(({ installation }) => hasReceipt(installation.layout(place)));
  if (place.scope === 'user' || scope) return installed;
  const inProject = installed.filter(({ installation }) => !sharesUserFolder(installation, place));
  const trusted = inProject.filter((target) => trustsProject(target, place));
  if (trusted.length === 0 && inProject.length > 0)
    console.error(
      "This project's packs are left alone, because you have not installed them. To update them, pass --scope project.",
    );
  return trusted;
}

function nothingToUpdate(name: string | undefined, places: InstallContext[]): void {
  const isLocked = places.some(({ scope, project }) => scope === 'project' && readLock(project));
  const advice = isLocked
    ? "For this project's packs, first run `omk-skills install --locked`."
    : '`omk-skills list --installed` shows what is.';
  if (name !== undefined) throw new UserError(`${name} is not installed. ${advice}`);
  console.log(`Nothing is installed.${isLocked ? ` ${advice}` : ''}`);
}

/** Each pack once, as the first harness in which it changes would read it. */
function showChanges(plans: HarnessPlan[]): void {
  for (const name of new Set(
    plans.flatMap(({ before, after }) => [...after, ...before].map((pack) => pack.name)),
  )) {
    const shown = plans
      .map((plan) => {
        const [from, to] = [
          release(plan.before, plan.formerOrigins, name),
          release(plan.after, plan.origins, name),
        ];
        return { plan, from, to, diff: describeUpdate(plan, name) };
      })
      .find(({ from, to, diff }) => diff || from !== to);
    if (!shown) continue;
    const { plan, from, to, diff } = shown;
    console.log(colors.bold(printable(`${name} (${plan.place.scope} scope): ${from} → ${to}`)));
    console.log(diff ? printable(diff) : 'No instruction or check changes.\n');
  }
}

function release(packs: HarnessPlan['after'], origins: HarnessPlan['origins'], name: string): string {
  const { commit, tag } = origins[name] ?? {};
  const version = packs.find((pack) => pack.name === name)?.version;
  return version ? `${version}${commit ? ` (${tag ? `${tag}, ` : ''}${commit.slice(0, 7)})` : ''}` : 'none';
}
