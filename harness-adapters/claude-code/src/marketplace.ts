import { jsonFile, type OutputFile } from '@omk-skills/compiler';

export const MARKETPLACE = '.claude-plugin/marketplace.json';

/** Makes the bundle a marketplace of one plugin, itself, for `claude plugin marketplace add`. */
export function marketplace(description: string): OutputFile {
  return jsonFile(MARKETPLACE, {
    name: 'omk-skills',
    description,
    owner: { name: 'omk-skills' },
    plugins: [{ name: 'omk', source: './' }],
  });
}
