import type { Finding, InstallContext, Target } from '@omk-skills/adapter-kit/install';
import { findProgram, versionText } from '@omk-skills/adapter-kit/install';
import type { Report } from './subject.ts';

/** Checks the harness's own program: that it runs, and has all that we rely on. */
export function checkVersion(target: Target, place: InstallContext, { passed, findings }: Report): void {
  const version = /\d+\.\d+\.\d+(?:[\w.-]*\w)?/.exec(versionText(target.installation, place) ?? '')?.[0];
  if (!version) findings.push(unknownVersion(target, place));
  else if (version === target.adapter.testedVersion) passed.push(`version ${version}, the one tested`);
  else findings.push(...otherVersion(target, place, version));
}

function otherVersion({ adapter, installation }: Target, place: InstallContext, version: string): Finding[] {
  const { title, testedVersion } = adapter;
  const lacks = installation.lacks?.(place, version) ?? [];
  if (lacks.length === 0)
    return [
      {
        severity: 'warning',
        message: `This is version ${version}, and ${testedVersion} is the one tested.`,
        fix: 'If a workflow misbehaves, try the tested version.',
      },
    ];
  const how = installation.upgrade ? `, with \`${installation.upgrade}\`` : '';
  return lacks.map(({ what, effect, since }) => ({
    severity: 'error',
    message: `${title} ${version} lacks ${what}, so ${effect}.`,
    fix: since
      ? `Upgrade ${title} to ${since} or later${how}; ${testedVersion} is the one tested.`
      : `Upgrade omk-skills and run its \`install\` again, or use ${title} ${testedVersion}, the one tested.`,
  }));
}

function unknownVersion({ adapter, installation: { program } }: Target, place: InstallContext): Finding {
  return findProgram(program, place)
    ? {
        severity: 'warning',
        message: `\`${program} --version\` failed.`,
        fix: `Run it yourself to see why; ${adapter.title} may need a newer Node.`,
      }
    : {
        severity: 'warning',
        message: `\`${program}\` is not on PATH, so its version is unknown.`,
        fix: `Install ${adapter.title}, or add its folder to PATH.`,
      };
}
