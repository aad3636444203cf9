import { asRecord, asText, readTail } from '@omk-skills/adapter-kit/basics';

/** What is typed while the model works reaches no hook. This finds a `$cancel` among it, since the last prompt. */
export function steeredCancel(transcript: string): string | undefined {
  const messages = readTail(transcript)
    .split('\n')
    .filter((line) => line.startsWith('{"type":"user.message"'))
    .map(asRecord)
    .filter(({ agentId, data }) => data && !agentId)
    .map(({ data }) => asRecord(data));
  return messages
    .slice(messages.findLastIndex(({ delivery }) => delivery !== 'steering') + 1)
    .map(({ content }) => asText(content))
    .find((text) => /^\s*[$/]cancel(?![\w-])/i.test(text));
}
