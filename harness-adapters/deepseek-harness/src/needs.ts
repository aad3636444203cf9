import { jsonFile } from '@omk-skills/adapter-kit/build';
import {
  type Installation,
  type InstallContext,
  type Lack,
  runInScratchHome,
} from '@omk-skills/adapter-kit/install';

/** The plugin API changes from release to release, in both directions, so a version says little. */
const NEEDS: { anyOf: string[]; effect: string }[] = [
  { anyOf: ['skills.register'], effect: 'our skills are not listed' },
  { anyOf: ['tools.register'], effect: 'the `omk` and `omk_role` tools are missing' },
  { anyOf: ['tools.schemas'], effect: 'no role can run' },
  { anyOf: ['subagents.start', 'subagents.startActivation'], effect: 'no role can run' },
];

const PROFILE = 'omk-doctor';
const FOUND = 'omk found:';

/** A plugin that prints which of those methods exist, once all the others have loaded. */
const PROBE = `export function apply(harness) {
  harness.get('loader').await().then(() => {
    const exists = ([service, method]) => typeof harness.get(service)?.[method] === 'function';
    const found = ${JSON.stringify(NEEDS.flatMap(({ anyOf }) => anyOf))}.filter((name) => exists(name.split('.')));
    process.stdout.write(['${FOUND}', ...found].join(' ') + '\\n', () => process.exit(0));
  });
}
`;

/** Boots the base bundle alone, which has no task, no model call and no port, and asks what it has. */
export function probeLacks(installation: Installation, place: InstallContext): Lack[] {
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
  return NEEDS.filter(({ anyOf }) => !anyOf.some((name) => found.includes(name))).map(
    ({ anyOf, effect }) => ({
      what: anyOf.map((name) => `\`${name}\``).join(' or '),
      effect,
    }),
  );
}
