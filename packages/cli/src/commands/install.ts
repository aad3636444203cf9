import {
  assertSeparate,
  caveats,
  type HarnessPlan,
  isPresent,
  type Place,
  planInstall,
  type Target,
} from '@omk-skills/installer';
import { CANCEL_SKILL, type PackManifest, type SkillManifest } from '@omk-skills/schema';
import colors from 'picocolors';
import { ask, atTerminal, carryOut, type InstallOptions, undoInterruptedRun } from '../install/carry-out.ts';
import { currentPlace, selectTargets, withShelf } from '../install/context.ts';
import { shippedRuntime } from '../shipped.ts';
import { UserError } from '../user-error.ts';

export async function install(spec: string | undefined, options: InstallOptions): Promise<void> {
  const place = currentPlace(options.scope);
  const targets = await chooseTargets(place, options);
  undoInterruptedRun(place, options);
  const { names, plans } = withShelf((shelf) => {
    const packs = shelf.open(spec);
    const plan = (target: Target): HarnessPlan =>
      planInstall(
        {
          ...target,
          place,
          shelf,
          runtime: shippedRuntime(target.adapter.id),
          force: options.force === true,
        },
        packs,
      );
    return { names: packs.map(({ name }) => name), plans: targets.map(plan) };
  });
  assertSeparate(plans);
  if (await carryOut(plans, place, options)) report(plans, names, place);
}

async function chooseTargets(place: Place, { harness, yes }: InstallOptions): Promise<Target[]> {
  const targets = await selectTargets(harness);
  if (harness !== undefined) return targets;
  const found = targets.filter(({ installation }) => {
    const older = installation.predecessor?.(place);
    if (older) console.error(`${older.message} ${older.fix}`);
    return !older && isPresent(installation, place);
  });
  if (found.length > 0) return found;
  const ids = targets.map(({ adapter }) => adapter.id).join(', ');
  const answer = !yes && atTerminal() && (await ask(`No harness was found. Install for which (${ids})? `));
  if (answer) return selectTargets(answer);
  throw new UserError(`No harness was found on this machine. Pass --harness with one or more of ${ids}.`);
}

const skillsOf = (packs: PackManifest[]): SkillManifest[] => packs.flatMap(({ skills }) => skills);

function report(plans: HarnessPlan[], requested: string[], place: Place): void {
  for (const { adapter, installation, layout, changes, before, after } of plans) {
    console.log(
      `${colors.bold(adapter.title)}: ${changes.length > 0 ? 'installed' : 'already up to date'} in ${layout.plugin}`,
    );
    console.log(`  ${after.map(({ name, version }) => `${name} ${version}`).join(', ')}`);
    const kept = new Set(skillsOf(after).map(({ name }) => name));
    const dropped = skillsOf(before).filter(({ name }) => !kept.has(name));
    if (dropped.length > 0) console.log(`  No longer there: ${dropped.map(({ name }) => name).join(', ')}`);
    const notes = caveats({ adapter, installation }, place).map(({ message, fix }) => `${message} ${fix}`);
    for (const step of [...layout.steps, ...notes]) console.log(`  ${colors.yellow('!')} ${step}`);
  }
  const [example] = skillsOf(
    plans.flatMap(({ after }) => after).filter(({ name }) => requested.includes(name)),
  )
    .filter(({ name }) => name !== CANCEL_SKILL)
    .sort((a, b) => (b.priority ?? 0) - (a.priority ?? 0));
  const programs = new Intl.ListFormat('en', { type: 'disjunction' }).format(
    plans.map(({ installation }) => `\`${installation.program}\``),
  );
  const prompt = example ? ` and type \`$${example.name} <your task>\`` : '';
  console.log(`\nNext: start ${programs}${prompt}. \`omk-skills doctor\` checks the install.`);
}
