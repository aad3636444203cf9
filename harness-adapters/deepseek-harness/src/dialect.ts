import {
  type Dialect,
  formatAnswer,
  parseEventBody,
  parseOrigin,
  samplePrompt,
} from '@omk-skills/adapter-kit';
import { capabilities, roleInWords } from './capabilities.ts';

/** The harness loads a skill for every `/name` that has white space on both sides. */
export function loadedSkills(prompt: string): string[] {
  return [...new Set(prompt.match(/(?<=(?:^|\s)\/)[a-z0-9-]+(?=\s|$)/g))];
}

export const dialect: Dialect = {
  id: 'deepseek-harness',
  markup: { tags: ['system-reminder', 'skill_content', 'goal_round'] },
  // The plugin gets its events in-process. `omk.cjs hook` takes the common JSON, for trying the bundle out.
  parse: (payload) => {
    const body = parseEventBody(payload, { loaded: loadedSkills, rolePrefix: '' });
    return body && { ...parseOrigin(payload), ...body };
  },
  format: formatAnswer,
  samplePrompt,
  // No limit was seen in 0.2.1-rc.2; this is where its skill tool cuts.
  contextBytes: 50_000,
  slash: (command) => (capabilities.reservedNames.includes(command) ? undefined : command),
  sessionVariable: 'DSH_SESSION_ID',
  projectBundle: '.dsh',
  role: roleInWords,
  moreTime: 'Give the shell tool `timeoutMs: 600000`, since its default is 60 s.',
  wakesAfterBackgroundWork: true,
  remedies: {
    writes: (root) =>
      `The sandbox of DeepSeek Harness keeps the project's root read-only when the conversation starts in a subfolder, or in read-only mode. Start one in ${root} that may write, then give the command again.`,
  },
};
