import type { Words } from './split.ts';

const LISTED_WORD = /[+\w\u00c0-\u1fff]+|\S/gu;

/** Phrases, written with commas or line breaks between them, that are looked for as whole words. */
export class PhraseList {
  private readonly source: string;
  private byFirstWord?: Map<string, Words[]>;

  constructor(source: string) {
    this.source = source;
  }

  /** The length in words of each phrase that begins at this position. */
  measureAt(words: Words, at: number): number[] {
    return this.lookUp(words[at] ?? '')
      .filter((phrase) => phrase.every((word, offset) => words[at + offset] === word))
      .map((phrase) => phrase.length);
  }

  equals(words: Words): boolean {
    return this.measureAt(words, 0).includes(words.length);
  }

  opens(words: Words): boolean {
    return this.measureAt(words, 0).length > 0;
  }

  ends(words: Words): boolean {
    return words.some((_, at) => this.measureAt(words, at).includes(words.length - at));
  }

  occursIn(words: Words): boolean {
    return this.findIndex(words) >= 0;
  }

  findIndex(words: Words): number {
    return words.findIndex((_, at) => this.measureAt(words, at).length > 0);
  }

  /** The words after the longest phrase that opens them. */
  dropFirst(words: Words): Words {
    return words.slice(Math.max(0, ...this.measureAt(words, 0)));
  }

  // Every hook loads the lists and few read them, so each is parsed on first use.
  private lookUp(firstWord: string): Words[] {
    if (!this.byFirstWord) {
      this.byFirstWord = new Map();
      for (const text of this.source.replaceAll("'", '').split(/[,\n]/)) {
        const phrase = text.match(LISTED_WORD);
        if (phrase) this.byFirstWord.set(phrase[0], [...(this.byFirstWord.get(phrase[0]) ?? []), phrase]);
      }
    }
    return this.byFirstWord.get(firstWord) ?? [];
  }
}

/** Each position that an unbroken run of phrases from the lists can reach. */
function findReachable(words: Words, lists: PhraseList[]): Set<number> {
  const reached = new Set([0]);
  // A set's loop also visits what is added during it.
  for (const at of reached)
    for (const list of lists) for (const length of list.measureAt(words, at)) reached.add(at + length);
  return reached;
}

/** Whether the words are nothing but phrases from the lists, in any order. No words at all pass. */
export function consistsOf(words: Words, ...lists: PhraseList[]): boolean {
  return findReachable(words, lists).has(words.length);
}

/** The words after the longest opening run of phrases from the lists. */
export function dropLeading(words: Words, ...lists: PhraseList[]): Words {
  return words.slice(Math.max(...findReachable(words, lists)));
}

/** What is left after each opening run of phrases from the lists, the empty run included. */
export function listRemainders(words: Words, ...lists: PhraseList[]): Words[] {
  return [...findReachable(words, lists)].map((at) => words.slice(at));
}

/** The words cut in two, before the longest closing run of phrases from the lists. */
export function splitTrailing(words: Words, ...lists: PhraseList[]): [head: Words, tail: Words] {
  const runStarts = new Set([words.length]);
  for (let at = words.length - 1; at >= 0; at--)
    if (lists.some((list) => list.measureAt(words, at).some((length) => runStarts.has(at + length))))
      runStarts.add(at);
  const cut = Math.min(...runStarts);
  return [words.slice(0, cut), words.slice(cut)];
}
