// The model's and the user's text stays text: it starts no markup, mentions nobody and closes no issue.

/** Control characters, and those that reorder a line. A terminal would obey them. */
const HIDDEN = /(?![\n\t])[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
/** What a forge acts on, unless it is in a code span. */
const REFERENCE = /(https?:\/\/[^\s`<>]+|(?<![\w.])@[\w/-]+|(?:[\w.-]{1,100}\/[\w.-]{1,100})?#\d+|\bGH-\d+)/i;
const CODE_SPAN = /(?<!`)`([^`]+)`(?!`)/;

function visible(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(HIDDEN, escapeCharacter);
}

function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

function chooseBackticks(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0);
  return '`'.repeat(Math.max(least, longest + 1));
}

export function code(text: string): string {
  const line = visible(text).replace(/[\n\t]/g, escapeCharacter) || ' ';
  const [ticks, pad] = [chooseBackticks(line, 1), /^[` ]|[` ]$/.test(line) ? ' ' : ''];
  return `${ticks}${pad}${line}${pad}${ticks}`;
}

/** On one line. Its own code spans are kept. */
export function inline(text: string): string {
  const pieces = visible(text)
    .replace(/\s+/g, ' ')
    .trim()
    .split(CODE_SPAN)
    .flatMap((part, index) =>
      index % 2
        ? { text: part, isCode: true }
        : part.split(REFERENCE).map((piece, at) => ({ text: piece, isCode: at % 2 === 1 })),
    )
    .filter((piece) => piece.text !== '');
  return pieces
    .map((piece, index) =>
      // The backticks of two spans side by side would run together.
      piece.isCode
        ? (pieces[index - 1]?.isCode ? ' ' : '') + code(piece.text)
        : piece.text.replace(/[\\`*_[\]<>&|~$#]/g, '\\$&'),
    )
    .join('')
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

export function quote(text: string): string {
  const paragraphs = visible(text).split(/\n\s*\n/);
  return paragraphs
    .map((paragraph) => paragraph.split('\n').map(inline).filter(Boolean))
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => `> ${line}`).join('\n'))
    .join('\n>\n');
}

export function fenced(text: string, language = 'text'): string {
  const fence = chooseBackticks(text, 3);
  return `${fence}${language}\n${visible(text).trim()}\n${fence}`;
}

/** For a Mermaid label or a table's cell, neither of which has an escape that can be relied on. */
export function bare(text: string): string {
  return text.replace(/[^\p{L}\p{N}+-]+/gu, ' ').trim();
}
