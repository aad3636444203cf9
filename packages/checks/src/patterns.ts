// Builds regular expressions from named parts and lists of words, so that each stays short enough to read.

/** A string stands for itself, and a list for any one of its items. */
type Part = RegExp | string | Part[];

/** A name in which `*` stands for any text, or a regular expression. */
export type NamePattern = string | RegExp;

const escapeText = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

function toSource(part: Part): string {
  if (typeof part === 'string') return escapeText(part);
  return `(?:${Array.isArray(part) ? part.map(toSource).join('|') || '(?!)' : part.source})`;
}

/** pattern`\b${['it', 'test']}\(` gives /\b(?:it|test)\(/. */
export function pattern(template: TemplateStringsArray, ...parts: Part[]): RegExp {
  return new RegExp(String.raw(template, ...parts.map(toSource)));
}

export function anyOf(...parts: Part[]): RegExp {
  return new RegExp(toSource(parts));
}

/** Whether the whole text fits a name in which `*` stands for any text. */
export function fitsWildcard(text: string, wildcard: string): boolean {
  if (!wildcard.includes('*')) return text === wildcard;
  const [head = '', ...middle] = wildcard.split('*');
  const tail = middle.pop() ?? '';
  if (!text.startsWith(head)) return false;
  let at = head.length;
  for (const piece of middle) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return text.length - tail.length >= at && text.endsWith(tail);
}

export function fitsAny(text: string, names: NamePattern[] = []): boolean {
  return names.some((name) => (typeof name === 'string' ? fitsWildcard(text, name) : name.test(text)));
}

/** A name is compared with the path's last part, and a regular expression with the whole path. */
export function isFileNamed(path: string, names: NamePattern[] = []): boolean {
  const file = path.slice(path.lastIndexOf('/') + 1);
  return names.some((name) => (typeof name === 'string' ? fitsWildcard(file, name) : name.test(path)));
}

export function isInsideFolder(path: string, names: string[] = []): boolean {
  const folders = path.split('/').slice(0, -1);
  return folders.some((folder) => fitsAny(folder, names));
}
