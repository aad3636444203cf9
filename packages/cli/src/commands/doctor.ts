import type { Finding } from '@omk-skills/adapter-kit/install';
import { hookErrorLog } from '@omk-skills/hooks';
import { wasInterrupted } from '@omk-skills/installer';
import { examine } from '@omk-skills/installer/inspect';
import colors from 'picocolors';
import { selectHarnesses } from '../harnesses.ts';
import { readInstallContext } from '../install/context.ts';

export async function doctor(options: { harness?: string }): Promise<void> {
  const place = readInstallContext('user');
  if (wasInterrupted(place.home))
    show({
      severity: 'error',
      message: 'An install or uninstall was cut short.',
      fix: 'Run it again: it first undoes what was done.',
    });

  for (const { adapter, dialect, loadInstallation } of selectHarnesses(options.harness)) {
    const probe = { samplePrompt: dialect.samplePrompt, errorLog: hookErrorLog };
    const report = examine({ adapter, installation: await loadInstallation() }, place, probe);
    console.log(colors.bold(adapter.title));
    if (report) {
      for (const line of report.passed) console.log(`  ${colors.green('ok')}       ${line}`);
      report.findings.forEach(show);
    } else if (options.harness === undefined) console.log(colors.dim('  not on this machine'));
    else
      show({
        severity: 'error',
        message: `Neither ${adapter.title} nor omk is installed.`,
        fix: `Install it, then run \`omk-skills install --harness ${adapter.id}\`.`,
      });
  }
}

function show({ severity, message, fix }: Finding): void {
  const paint = severity === 'error' ? colors.red : colors.yellow;
  console.log(`  ${paint(severity.padEnd(7))}  ${message}\n           Fix: ${fix}`);
  if (severity === 'error') process.exitCode = 1;
}
