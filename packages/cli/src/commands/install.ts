import type { InstallContext, Target } from '@omk-skills/adapter-kit/install';
import { CANCEL_SKILL } from '@omk-skills/bundle';
import { assertSeparate, type HarnessPlan, planInstall, planLocked } from '@omk-skills/installer';
import { isPresent, LOCK_FILE, listCaveats, readLock } from '@omk-skills/installer/inspect';
import type { PackManifest, SkillManifest } from '@omk-skills/schema';
import colors from 'picocolors';
import { ask, atTerminal, carryOut, type InstallOptions, undoInterruptedRun } from '../install/carry-out.ts';
import { type ChoiceOptions, readChoices } from '../install/choices.ts';
import { planWithConsent } from '../install/consent.ts';
import { createJob, readInstallContext, selectTargets, withPackSources } from '../install/context.ts';
import { formatParts } from '../install/list-parts.ts';
import { words } from '../install/questions.ts';
import { warnOfRoleModels } from '../install/role-models.ts';
import { withBuilds } from '../install/with-builds.ts';
import { UserError } from '../user-error.ts';

/** The skill that the README begins with. */
const FIRST_TO_TRY = 'ralph';

export async function install(
  spec: string | undefined,
  options: InstallOptions & ChoiceOptions,
): Promise<void> {
  const place = readInstallContext(options.scope);
  const choices = readChoices(options);
  const targets = await chooseTargets(place, options);
  undoInterruptedRun(place, options);
  await withPackSources([place], choices, async (sources) => {
    const packs = sources.open(spec);
    const served = options.harness === undefined ? withBuilds(targets, packs) : targets;
    const plans = await planWithConsent(options, (chosen) =>
      served.map((target) => planInstall(createJob(target, place, sources, chosen), packs, choices)),
    );
    assertSeparate(plans);
    if (await carryOut(plans, { ...options, lock: 'follow' })) report(plans, place);
  });
}

export async function listSource(spec: string | undefined): Promise<void> {
  await withPackSources([], { only: [] }, async (sources) => console.log(formatParts(sources.open(spec))));
}

export async function installLocked(options: InstallOptions): Promise<void> {
  const place = readInstallContext('project');
  if (!readLock(place.project))
    throw new UserError(
      `There is no ${LOCK_FILE} in ${place.project}. \`omk-skills install PACK --scope project\` writes one.`,
    );
  const targets = await chooseTargets(place, options);
  undoInterruptedRun(place, options);
  await withPackSources([place], {}, async (sources) => {
    const plans = await planWithConsent(options, (chosen) =>
      targets.map((target) => planLocked(createJob(target, place, sources, chosen))),
    );
    assertSeparate(plans);
    const edited = plans.flatMap(({ kept }) => kept);
    if (edited.length > 0)
      throw new UserError(
        `These files were edited, so they are not what ${LOCK_FILE} has. Nothing was changed.\n  ${edited.join('\n  ')}\nPass --force to restore them.`,
      );
    if (await carryOut(plans, { ...options, lock: 'keep' })) report(plans, place);
  });
}

async function chooseTargets(place: InstallContext, { harness, yes }: InstallOptions): Promise<Target[]> {
  const targets = await selectTargets(harness);
  if (harness !== undefined) return targets;
  const found = targets.filter(({ installation }) => {
    const older = installation.predecessor?.(place);
    if (older) console.error(`${older.message} ${older.fix}`);
    return !older && isPresent(installation, place);
  });
  if (found.length > 0) return found;
  const ids = targets.map(({ adapter }) => adapter.id).join(', ');
  const answer = !yes && atTerminal() && (await ask(words().whichHarness(ids)));
  if (answer) return selectTargets(answer.normalize('NFKC').replaceAll('、', ','));
  throw new UserError(`No harness was found on this machine. Pass --harness with one or more of ${ids}.`);
}

const listSkills = (packs: PackManifest[]): SkillManifest[] => packs.flatMap(({ skills }) => skills);

function report(plans: HarnessPlan[], place: InstallContext): void {
  warnOfRoleModels(plans);
  for (const { adapter, installation, layout, changes, before, after } of plans) {
    console.log(
      `${colors.bold(adapter.title)}: ${changes.length > 0 ? 'installed' : 'already up to date'} in ${layout.plugin}`,
    );
    console.log(`  ${after.map(({ name, version }) => `${name} ${version}`).join(', ')}`);
    const kept = new Set(listSkills(after).map(({ name }) => name));
    const dropped = listSkills(before).filter(({ name }) => !kept.has(name));
    if (dropped.length > 0) console.log(`  No longer there: ${dropped.map(({ name }) => name).join(', ')}`);
    const notes = listCaveats({ adapter, installation }, place).map(
      ({ message, fix }) => `${message} ${fix}`,
    );
    for (const step of [...layout.steps, ...notes]) console.log(`  ${colors.yellow('!')} ${step}`);
  }
  const skills = listSkills(
    plans.flatMap(({ after, fresh, requested }) =>
      after.filter(({ name }) => fresh.includes(name) && requested.includes(name)),
    ),
  )
    .filter(({ name }) => name !== CANCEL_SKILL)
    .sort((a, b) => (b.priority ?? 0) - (a.priority ?? 0));
  const example = skills.find(({ name }) => name === FIRST_TO_TRY) ?? skills[0];
  const programs = new Intl.ListFormat('en', { type: 'disjunction' }).format(
    plans.map(({ installation }) => `\`${installation.program}\``),
  );
  const prompt = example ? ` and type \`$${example.name} <your task>\`` : '';
  console.log(`\nNext: start ${programs}${prompt}. \`omk-skills doctor\` checks the install.`);
}
