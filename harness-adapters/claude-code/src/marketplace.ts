import { MAIN_PLUGIN } from '@omk-skills/adapter-kit/basics';
import { jsonFile, type OutputFile, type PluginAbout } from '@omk-skills/adapter-kit/build';

export const MARKETPLACE = '.claude-plugin/marketplace.json';

export const namePublisher = (plugin: string): string => (plugin === MAIN_PLUGIN ? 'omk-skills' : plugin);

/** Makes the bundle a marketplace of one plugin, itself, for `claude plugin marketplace add`. */
export function marketplace(plugin: string, { description, author }: PluginAbout): OutputFile {
  return jsonFile(MARKETPLACE, {
    name: namePublisher(plugin),
    description,
    owner: { name: author?.name ?? namePublisher(plugin), email: author?.email },
    plugins: [{ name: plugin, source: './' }],
  });
}
