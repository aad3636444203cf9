import { join } from 'node:path';
import { type Dialect, samplePrompt } from '@omk-skills/adapter-kit';
import { type Adapter, type Capabilities, FEATURES, TOOLS } from '@omk-skills/adapter-kit/build';
import type { Driver } from '@omk-skills/adapter-kit/driver';
import type { Installation } from '@omk-skills/adapter-kit/install';
import { InProcessConversation, rolePath } from './conversation.ts';

const ID = 'in-process';
const LACKING = ['teams', 'workflows', 'goals', 'goal'];
const role = (name: string): string => `the \`${name}\` role`;
const locatePlugin = (home: string): string => join(home, ID, 'omk');

const capabilities = {
  features: Object.fromEntries(FEATURES.map((feature) => [feature, !LACKING.includes(feature)])),
  tools: Object.fromEntries(
    TOOLS.map((tool) => [
      tool,
      LACKING.includes(tool) ? { names: [], fallback: 'no tool' } : { names: [tool] },
    ]),
  ),
  skillKeys: [] as string[],
  substitutions: [] as Capabilities['substitutions'],
  reservedNames: [] as string[],
  limits: { description: 1024 },
} as Capabilities;

const adapter: Adapter = {
  id: ID,
  title: 'In-process',
  testedVersion: '1',
  capabilities,
  wording: { skill: (name) => `the \`${name}\` skill`, role, runtime: 'node omk.cjs' },
  emitRole: ({ frontmatter, prompt }) => ({
    file: { path: rolePath(frontmatter.name), contents: prompt },
    losses: [],
  }),
  emitGlue: () => [],
};

const dialect: Dialect = {
  id: ID,
  // Its events are neutral from the start.
  parse: () => undefined,
  format: () => undefined,
  samplePrompt,
  // The least that a real harness carries, so that what arrives whole here does so everywhere.
  contextBytes: 9500,
  slash: () => undefined,
  role,
};

const installation: Installation = {
  program: 'node',
  layout: ({ home }) => ({ base: join(home, ID), plugin: locatePlugin(home), configs: [], steps: [] }),
  home: { folder: ID, variable: '' },
  skillFolders: () => [],
  hookFiles: () => [],
  nativeCopies: () => [],
  inspect: () => [],
};

const driver: Driver = {
  id: ID,
  executable: 'node',
  minimumNode: 20,
  can: { ask: true, typedAnswer: true, skillTool: false, goal: false, backgroundDelegation: false },
  slash: (skill, args = '') => `$${skill} ${args}`.trimEnd(),
  open: async (sandbox) =>
    new InProcessConversation({ dialect, bundleDir: locatePlugin(sandbox.home) }, sandbox),
};

/** No harness at all: the compiler's output and the engine, called directly. It offers what every real one does. */
export const inProcess = { adapter, dialect, installation, driver };
