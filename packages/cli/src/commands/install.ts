import {
  caveats,
  type HarnessPlan,
  isPresent,
  type Place,
  planInstall,
  type Target,
} from '@omk-skills/installer';
import { CANCEL_SKILL } from '@omk-skills/schema';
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

function report(plans: HarnessPlan[], requested: string[], place: Place): void {
  for (const { adapter, installation, layout, changes, after } of plans) {
    console.log(
      `${colors.bold(adapter.title)}: ${changes.length > 0 ? 'installed' : 'already up to date'} in ${layout.plugin}`,
    );
    console.log(`  ${after.map(({ name, version }) => `${name} ${version}`).join(', ')}`);
    const notes = caveats({ adapter, installation }, place).map(({ message, fix }) => `${message} ${fix}`);
    for (const step of [...layout.steps, ...notes]) console.log(`  ${colors.yellow('!')} ${step}`);
  }
  const skills = plans
    .flatMap(({ after }) => after)
    .filter(({ name }) => requested.includes(name))
    .flatMap((pack) => pack.skills.map(({ name }) => name));
  const example = skills.find((name) => name !== CANCEL_SKILL) ?? CANCEL_SKILL;
  const programs = plans.map(({ installation }) => `\`${installation.program}\``).join(' or ');
  console.log(
    `\nNext: start ${programs} and type \`$${example} <your task>\`. \`omk-skills doctor\` checks the install.`,
  );
}
