import { jsonFile } from '@omk-skills/adapter-kit/build';
import {
  type Installation,
  type InstallContext,
  type Lack,
  lacksInVersion,
  runInScratchHome,
} from '@omk-skills/adapter-kit/install';

/** The plugin API changes from release to release, so a later version is asked what it has. */
const NEEDS: { method: string; effect: string }[] = [
  { method: 'skills.register', effect: 'our skills are not listed' },
  { method: 'tools.register', effect: 'the `omk` and `omk_role` tools are missing' },
  { method: 'subagents.startActivation', effect: 'no role can run' },
  { method: 'tools.schemas', effect: 'no role can run' },
];

const DATED_NEEDS: Required<Lack>[] = [
  { since: '0.2.1-rc.2', what: 'the plugin API of `subagents.startActivation`', effect: 'no role can run' },
];

const PROFILE = 'omk-doctor';
const FOUND = 'omk found:';

/** A plugin that prints which of those methods exist, once all the others have loaded. */
const PROBE = `export function apply(harness) {
  harness.get('loader').await().then(() => {
    const exists = ([service, method]) => typeof harness.get(service)?.[method] === 'function';
    const found = ${JSON.stringify(NEEDS.map(({ method }) => method))}.filter((name) => exists(name.split('.')));
    process.stdout.write(['${FOUND}', ...found].join(' ') + '\\n', () => process.exit(0));
  });
}
`;

/** Boots the base bundle alone, which has no task, no model call and no port, and asks what it has. */
function probeLacks(installation: Installation, place: InstallContext): Lack[] {
  const folder = `profiles/${PROFILE}`;
  const printed = runInScratchHome(
    installation,
    { ...place, env: { ...place.env, DSH_TELEMETRY_DISABLED: '1' } },
    ['--profile', PROFILE],
    [
      jsonFile(`${folder}/package.json`, {
        private: true,
        dsh: { profile: { bundles: ['@deepseek-ai/dsh-base'] } },
      }),
      jsonFile(`${folder}/cordis.patch.yml`, [{ insert: [{ id: PROFILE, name: './probe.mjs' }] }]),
      { path: `${folder}/probe.mjs`, contents: PROBE },
    ],
  );
  const found = printed
    ?.split('\n')
    .find((line) => line.startsWith(FOUND))
    ?.split(' ');
  // A probe that did not run proves nothing, and leaves the warning about the version.
  if (!found) return [];
  return NEEDS.filter(({ method }) => !found.includes(method)).map(({ method, effect }) => ({
    what: `\`${method}\``,
    effect,
  }));
}

export function findLacks(installation: Installation, place: InstallContext, version: string): Lack[] {
  const dated = lacksInVersion(version, DATED_NEEDS);
  return dated.length > 0 ? dated : probeLacks(installation, place);
}
