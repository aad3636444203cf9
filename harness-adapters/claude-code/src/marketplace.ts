import { MAIN_PLUGIN } from '@omk-skills/bundle';
import { jsonFile, type OutputFile } from '@omk-skills/compiler';

export const MARKETPLACE = '.claude-plugin/marketplace.json';

export const publisherOf = (plugin: string): string => (plugin === MAIN_PLUGIN ? 'omk-skills' : plugin);

/** Makes the bundle a marketplace of one plugin, itself, for `claude plugin marketplace add`. */
export function marketplace(plugin: string, description: string): OutputFile {
  return jsonFile(MARKETPLACE, {
    name: publisherOf(plugin),
    description,
    owner: { name: publisherOf(plugin) },
    plugins: [{ name: plugin, source: './' }],
  });
}
