import { fold } from '@omk-skills/text';
import type { Candidate, DetectOptions, Keyword } from './types.ts';

// Letters of scripts that space their words, so a CJK neighbour is a boundary.
const WORD = /[\w\u00c0-\u052f]/;

class Trie extends Map<string, Trie> {
  named?: Keyword;
  triggered: Keyword[] = [];

  at(key: string): Trie {
    const char = key.charAt(0);
    if (char && !this.has(char)) this.set(char, new Trie());
    return this.get(char)?.at(key.slice(1)) ?? this;
  }
}

/** Every whole-token `$name` and trigger in the folded text, in one pass however many skills there are. */
export function* findCandidates(text: string, keywords: Keyword[]): Generator<Candidate> {
  const root = buildTrie(keywords);
  for (let start = 0; start < text.length; start++) {
    let node = root.get(text.charAt(start));
    if (!node || (text[start] !== '$' && (text[start - 1] === '$' || !isEdge(text, start, -1)))) continue;
    let longestName: Candidate | undefined;
    for (let end = start + 1; node; end++) {
      if ((node.named || node.triggered[0]) && isEdge(text, end - 1, 1)) {
        if (node.named) longestName = { keyword: node.named, form: 'explicit', start, end };
        for (const keyword of node.triggered) yield { keyword, form: 'phrase', start, end };
      }
      const char = text.charAt(end);
      const isGap: boolean = text[start] !== '$' && /[ \t-]/.test(char);
      while (isGap && /[ \t]/.test(text.charAt(end + 1))) end++;
      node = node.get(isGap ? ' ' : char);
    }
    if (longestName) yield longestName;
  }
}

export function findSlashCommand(
  text: string,
  keywords: Keyword[],
  resolve: DetectOptions['slash'] = (command) => command,
): Candidate | undefined {
  const start = text.search(/\S/);
  const head = text.slice(start, start + 200);
  const command = /^\/([\w-]+(?::[a-z][\w-]*)*|[^\s/$]+)(?![\w/-]|\.\w)/.exec(head)?.[1];
  const meant = command && resolve(command);
  if (!command || !meant) return undefined;
  const is = (name: string): boolean => fold(name) === fold(meant);
  const keyword = keywords.find(({ name }) => is(name)) ?? keywords.find(({ aliases }) => aliases?.some(is));
  return keyword && { keyword, form: 'slash', start, end: start + 1 + command.length };
}

function buildTrie(keywords: Keyword[]): Trie {
  const root = new Trie();
  for (const keyword of keywords) {
    root.at(`$${fold(keyword.name)}`).named = keyword;
    for (const alias of keyword.aliases ?? []) if (alias) root.at(`$${fold(alias)}`).named ??= keyword;
    for (const trigger of keyword.triggers ?? []) {
      const phrase = fold(trigger).replace(/[\s-]+/g, ' ');
      for (const spelling of new Set([phrase, phrase.replaceAll("'", '')]))
        root.at(spelling.trim()).triggered.push(keyword);
    }
  }
  return root;
}

/** Whether the character at `at` is the last of its token, going in the direction of `step`. */
function isEdge(text: string, at: number, step: 1 | -1): boolean {
  const next = text.charAt(text[at + step] === '-' ? at + 2 * step : at + step);
  return !WORD.test(text.charAt(at)) || !WORD.test(next);
}
