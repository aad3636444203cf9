import { type Dialect, samplePrompt } from '@omk-skills/adapter-kit';
import { ID, roleInWords } from './capabilities.ts';

/** No hook ever calls the runtime here. Only the model's commands do. */
export const dialect: Dialect = {
  id: ID,
  parse: () => undefined,
  format: () => undefined,
  samplePrompt,
  contextBytes: 10_000,
  slash: () => undefined,
  role: roleInWords,
};
