import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';
import { asRecord, asText } from '@omk-skills/adapter-kit/basics';

const TAIL_BYTES = 1 << 20;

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

function readTail(file: string): string {
  if (!existsSync(file)) return '';
  const descriptor = openSync(file, 'r');
  try {
    const { size } = fstatSync(descriptor);
    const bytes = Buffer.allocUnsafe(Math.min(size, TAIL_BYTES));
    return bytes.toString('utf8', 0, readSync(descriptor, bytes, 0, bytes.length, size - bytes.length));
  } finally {
    closeSync(descriptor);
  }
}
