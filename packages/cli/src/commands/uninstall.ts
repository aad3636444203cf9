import { findInstalledNames, type HarnessPlan, planUninstall } from '@omk-skills/installer';
import colors from 'picocolors';
import { carryOut, type InstallOptions, undoInterruptedRun } from '../install/carry-out.ts';
import { createJob, readInstallContext, selectTargets, withPackSources } from '../install/context.ts';
import { UserError } from '../user-error.ts';

const removedBy = ({ before, after }: HarnessPlan): string[] =>
  before.map(({ name }) => name).filter((name) => !after.some((pack) => pack.name === name));

export async function uninstall(spec: string | undefined, options: InstallOptions): Promise<void> {
  const place = readInstallContext(options.scope);
  const targets = await selectTargets(options.harness);
  undoInterruptedRun(place, options);
  const all = await withPackSources([place], {}, async (sources) =>
    targets
      .map((target) => createJob(target, place, sources, options))
      .map((job) => planUninstall(job, spec === undefined ? undefined : findInstalledNames(job, spec))),
  );
  const plans = all.filter(
    (plan) => (spec === undefined ? plan.changes.length + plan.kept.length : removedBy(plan).length) > 0,
  );

  if (plans.length === 0 && spec !== undefined) {
    const installed = [...new Set(all.flatMap(({ before }) => before.map(({ name }) => name)))];
    throw new UserError(
      `${spec} is not installed at ${place.scope} scope. Installed there: ${installed.join(', ') || 'nothing'}.`,
    );
  }
  if (plans.length === 0) console.log(`Nothing is installed at ${place.scope} scope.`);
  else if (await carryOut(plans, { ...options, lock: spec === undefined ? 'leave' : 'follow' })) {
    for (const plan of plans.filter(({ changes }) => changes.length > 0)) {
      console.log(
        `${colors.bold(plan.adapter.title)}: removed ${removedBy(plan).join(', ') || 'what was left of omk'}`,
      );
      if (plan.after.length === 0)
        for (const step of plan.layout.partingSteps ?? []) console.log(`  ${colors.yellow('!')} ${step}`);
    }
    console.log("\nRestart any harness that is running. Your projects' .omk/ folders are kept.");
  }
}
