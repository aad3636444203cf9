import { fold } from '@omk-skills/text';
import { WAIVER } from '../words/lists.ts';
import { consistsOf } from '../words/phrase-list.ts';
import { splitWords, type Words } from '../words/split.ts';
import { createLabel, foldPlainReply, type Label, takeLabels } from './plain.ts';

const LONGEST_WAIVER = 2000;
const PART_OF_PATH = /\w[./]\w|\w\/|\/\w/;

/** Which of the names (checks, files or roles) the reply waives. */
export function readWaiver(reply: string, names: string[]): string[] | 'all' | undefined {
  if (reply.length > LONGEST_WAIVER) return undefined;
  const folded = fold(reply).replaceAll('\\', '/');
  if (!waives(folded)) return undefined;
  const { text, labels } = labelNames(folded, names);
  // Sentences before the one that waives only explain it.
  const sentences = foldPlainReply(text)?.split(/\.\s|。/) ?? [];
  const said = sentences.slice(sentences.findIndex(waives)).join(' ');
  const [order, reason] = splitReason(splitWords(said));
  if (!WAIVER.verbs.occursIn(order) || WAIVER.conditions.occursIn(reason)) return undefined;
  if (namesUnknownPath(said, order)) return undefined;

  const { ids, rest } = takeLabels(order, labels);
  if (!consistsOf(rest, WAIVER.verbs, WAIVER.everyCheck, WAIVER.fillers)) return undefined;
  if (ids.length > 0) return names.filter((name) => ids.includes(name));
  return WAIVER.everyCheck.occursIn(rest) && !WAIVER.narrowers.occursIn(rest) ? 'all' : undefined;
}

/** Whether the reply opens with an order to waive, whether or not anything has the name that follows. */
export function asksToWaive(reply: string): boolean {
  const words = splitWords(fold(reply.slice(0, LONGEST_WAIVER)));
  const at = WAIVER.verbs.findIndex(words);
  return at === 0 || (at > 0 && consistsOf(words.slice(0, at), WAIVER.fillers));
}

function waives(text: string): boolean {
  return WAIVER.verbs.occursIn(splitWords(text));
}

function splitReason(words: Words): [order: Words, reason: Words] {
  const at = WAIVER.reasons.findIndex(words);
  return at < 0 ? [words, []] : [words.slice(0, at), words.slice(at)];
}

/** Known paths are single words by now. "test/all" must not read as the check "test". */
function namesUnknownPath(text: string, order: Words): boolean {
  const paths = text.split(/\s/).filter((piece) => PART_OF_PATH.test(piece));
  return paths.some((path) => order.join(' ').includes(splitWords(path).join(' ')));
}

/** Frees each name from its quotes, and makes each path one word, since a path must be named whole. */
function labelNames(reply: string, names: string[]): { text: string; labels: Label[] } {
  let text = reply;
  const labels: Label[] = [];
  for (const name of names.toSorted((a, b) => b.length - a.length)) {
    const word = /[./]/.test(name) ? `path${labels.length}x` : fold(name);
    text = text.replace(matchWholeName(fold(name)), () => ` ${word} `);
    labels.push(createLabel(name, word));
    // "waive tests" means the check "test". "waive checks" means them all.
    const plural = createLabel(name, `${word}s`);
    if (!names.includes(`${name}s`) && !WAIVER.everyCheck.equals(plural.words)) labels.push(plural);
  }
  return { text, labels };
}

function matchWholeName(name: string): RegExp {
  const escaped = name.replace(/[^\w\u0080-\uffff]/g, '\\$&');
  const quoted = `[\`"'“]${escaped}[\`"'”]`;
  const notAfterPath = String.raw`(?<![\w./-])(?:\./)?`;
  const notBeforePath = String.raw`(?:'s)?(?![\w/-]|\.\w)`;
  return new RegExp(`${quoted}|${notAfterPath}${escaped}${notBeforePath}`, 'g');
}
