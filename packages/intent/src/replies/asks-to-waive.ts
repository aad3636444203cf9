import { fold } from '@omk-skills/text';

const OPENINGS = ['waive ', 'overrule ', 'please waive ', '豁免', '推翻', '请豁免'];

/** Whether a reply is an order to waive something, whether or not anything has that name. */
export function asksToWaive(reply: string): boolean {
  const text = `${fold(reply).trim()} `;
  return OPENINGS.some((opening) => text.startsWith(opening));
}
