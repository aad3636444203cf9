// `slice` can leave half of an emoji, and a strict JSON reader then refuses the whole message.

/** The start of the text: at most `length` UTF-16 units, cut between characters. */
export const keepStart = (text: string, length: number): string =>
  text.slice(0, Math.max(0, length)).replace(/[\ud800-\udbff]$/, '');

/** The same from its end. */
export const keepEnd = (text: string, length: number): string =>
  text.slice(Math.max(0, text.length - length)).replace(/^[\udc00-\udfff]/, '');
