import { decodeText, detectEncoding } from '@omk-skills/text';
import { type Box, readOutline } from './outline.ts';
import { dropNumber, readTasks } from './tasks.ts';

const LINE_END = /(?<=\n|\r(?!\n))/;
const SPEC_KIT_ID = /^T\d{3}\b/;

/** The file with a task's open boxes ticked. No other byte changes, whatever its encoding and line endings. */
export function tickTask(file: Uint8Array, key: string): Uint8Array {
  const markdown = decodeText(file);
  const boxes = listBoxes(markdown.split('\n'));
  const isCapital = boxes.some(({ mark, text }) => mark === 'X' || (mark !== 'x' && SPEC_KIT_ID.test(text)));
  const { openBoxes = [] } = readTasks(markdown).find((task) => task.key === key) ?? {};
  return markBoxes(file, openBoxes, isCapital ? 'X' : 'x');
}

/** The file with those boxes of a task empty again, whose text, without its number, is chosen. */
export function untickTask(file: Uint8Array, key: string, isChosen: (text: string) => boolean): Uint8Array {
  const { boxes = [] } = readTasks(decodeText(file)).find((task) => task.key === key) ?? {};
  const ticked = boxes.filter(({ mark, text }) => mark.toLowerCase() === 'x' && isChosen(dropNumber(text)));
  return markBoxes(file, ticked, ' ');
}

function markBoxes(file: Uint8Array, boxes: Box[], mark: string): Uint8Array {
  return editUndecoded(file, (text) => {
    const lines = text.split(LINE_END);
    for (const { line } of boxes) lines[line] = setMark(lines[line] ?? '', mark);
    return lines.join('');
  });
}

/** The text with every box empty, so that two versions of a plan can be compared apart from their ticks. */
export function clearBoxes(markdown: string): string {
  const lines = markdown.split('\n');
  for (const { line } of listBoxes(lines)) lines[line] = setMark(lines[line] ?? '', ' ');
  return lines.join('\n');
}

function listBoxes(lines: string[]): Box[] {
  return readOutline(lines).filter((entry) => entry.kind === 'box');
}

function setMark(line: string, mark: string): string {
  return line.slice(0, line.indexOf('[') + 1) + mark + line.slice(line.indexOf(']'));
}

/** `edit` gets one character for each byte, or each pair in UTF-16, so bytes that are not valid text come back as they were. */
function editUndecoded(file: Uint8Array, edit: (text: string) => string): Uint8Array {
  const encoding = detectEncoding(file);
  if (encoding === 'utf-8') return Buffer.from(edit(Buffer.from(file).toString('latin1')), 'latin1');
  const toggleOrder = (bytes: Buffer): Buffer => (encoding === 'utf-16be' ? bytes.swap16() : bytes);
  const evenLength = file.length - (file.length % 2);
  const text = toggleOrder(Buffer.from(file.subarray(0, evenLength))).toString('utf16le');
  return Buffer.concat([toggleOrder(Buffer.from(edit(text), 'utf16le')), file.subarray(evenLength)]);
}
