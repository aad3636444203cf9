import {
  type Dialect,
  formatAnswer,
  parseEventBody,
  parseOrigin,
  samplePrompt,
} from '@omk-skills/adapter-kit';
import { capabilities, ROLE_PREFIX, roleInWords } from './capabilities.ts';

/** The harness tells a command nothing about its conversation, so the plugin sets this. */
export const SESSION_VARIABLE = 'OMK_OPENCODE_SESSION_ID';

export const dialect: Dialect = {
  id: 'opencode',
  markup: { tags: ['system-reminder', 'skill_content'] },
  // It loads any project's plugin without asking.
  unguardedBundle: '.opencode/omk',
  // The plugin gets its events in-process. `omk.cjs hook` takes the common JSON, for trying the bundle out.
  parse: (payload) => {
    const body = parseEventBody(payload, { loaded: () => [], rolePrefix: ROLE_PREFIX });
    return body && { ...parseOrigin(payload), ...body };
  },
  format: formatAnswer,
  samplePrompt,
  // 100 KB arrived whole in 1.19.5.
  contextBytes: 100_000,
  slash: (command) => (capabilities.reservedNames.includes(command) ? undefined : command),
  sessionVariable: SESSION_VARIABLE,
  role: roleInWords,
  moreTime: 'Give the shell tool `timeout: 600000`.',
  wakesAfterBackgroundWork: true,
};
