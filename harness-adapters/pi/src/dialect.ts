import { answerOf, bodyOf, type Dialect, originOf, samplePrompt } from '@omk-skills/adapter-kit';
import { roleInWords } from './capabilities.ts';

/** The command that pi looks up for a prompt. Only a space ends it. */
export const commandIn = (prompt: string): string | undefined => /^\/([^ ]+)/.exec(prompt)?.[1];

export const skillIn = (prompt: string): string | undefined =>
  /^skill:(.+)$/s.exec(commandIn(prompt) ?? '')?.[1];

export const dialect: Dialect = {
  id: 'pi',
  // The extension gets its events in-process. `omk.cjs hook` takes the common JSON, for trying the bundle out.
  parse: (payload) => {
    const body = bodyOf(payload, { loaded: (prompt) => [skillIn(prompt) ?? []].flat(), rolePrefix: '' });
    return body && { ...originOf(payload), ...body };
  },
  format: answerOf,
  samplePrompt,
  // 100 KB arrived whole in 1.10.0.
  contextBytes: 100_000,
  slash: (command) => command.replace(/^skill:/, ''),
  sessionVariable: 'PI_SESSION_ID',
  role: roleInWords,
};
