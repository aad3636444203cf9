import { MAIN_PLUGIN } from '@omk-skills/adapter-kit/basics';
import { jsonFile, type OutputFile } from '@omk-skills/adapter-kit/build';

export const MARKETPLACE = '.claude-plugin/marketplace.json';

export const namePublisher = (plugin: string): string => (plugin === MAIN_PLUGIN ? 'omk-skills' : plugin);

/** Makes the bundle a marketplace of one plugin, itself, for `claude plugin marketplace add`. */
export function marketplace(plugin: string, description: string): OutputFile {
  return jsonFile(MARKETPLACE, {
    name: namePublisher(plugin),
    description,
    owner: { name: namePublisher(plugin) },
    plugins: [{ name: plugin, source: './' }],
  });
}
