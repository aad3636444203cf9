import {
  type Dialect,
  formatAnswer,
  parseEventBody,
  parseOrigin,
  samplePrompt,
} from '@omk-skills/adapter-kit';
import { roleInWords } from './capabilities.ts';

/** The command that pi looks up for a prompt. Only a space ends it. */
export const parseCommand = (prompt: string): string | undefined => /^\/([^ ]+)/.exec(prompt)?.[1];

export const parseSkillCommand = (prompt: string): string | undefined =>
  /^skill:(.+)$/s.exec(parseCommand(prompt) ?? '')?.[1];

export const dialect: Dialect = {
  id: 'pi',
  markup: { tags: ['skill'] },
  // The extension gets its events in-process. `omk.cjs hook` takes the common JSON, for trying the bundle out.
  parse: (payload) => {
    const body = parseEventBody(payload, {
      loaded: (prompt) => [parseSkillCommand(prompt) ?? []].flat(),
      rolePrefix: '',
    });
    return body && { ...parseOrigin(payload), ...body };
  },
  format: formatAnswer,
  samplePrompt,
  // 100 KB arrived whole in 1.10.0.
  contextBytes: 100_000,
  slash: (command) => command.replace(/^skill:/, ''),
  sessionVariable: 'PI_SESSION_ID',
  role: roleInWords,
};
