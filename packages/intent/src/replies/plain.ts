import { fold } from '@omk-skills/text';
import { extractUserText, unlinked } from '../keywords/user-text.ts';
import { pattern } from '../keywords/words.ts';

// A decision is short. Anything longer is a discussion.
const LONGEST = 400;
const QUOTED_OR_ASKED =
  /["“”「」『』`?]|~~|^\s*>|(?:^|\s)'\S.*'|[吗嗎呢]|(?<![这那什])么|^(?:is|(?:do|can|may) (?:i|we))\b/m;

export const FILLER = pattern`\b(?:
  (?:i|we)'(?:ll|d) (?:go|take|pick|like|prefer)|(?:let|that|it)'?s|please|pls|thanks|thank you|thx|i|we|just|now|then|and|the|it|this|that|is|one|to|me|for|with|go|use|run|do
  |pick|choose|select|take|want|like|prefer|option|choice|number|recommended|default|all|very|ok(?:ay)?|yes
  )\b|谢谢|推荐|默认|选择|选项|我们|那就|使用|这个|可以|[我请就选用让干做走吧了的啊呀哦好]`;

/** The reply, folded; undefined when it is long, quotes something or asks something. */
export function plainText(reply: string): string | undefined {
  const text = fold(unlinked(extractUserText(reply)));
  return text.length > LONGEST || QUOTED_OR_ASKED.test(text) ? undefined : text;
}

export function wordsOf(text: string): string {
  return fold(text)
    .replace(/\ufe0f|\ud83c[\udffb-\udfff]/g, '')
    .replace(/[\s!-&(-/:-@[-`{-~。、…—–→·【】]+/g, ' ')
    .trim();
}

/** Takes the labels out of the words, longest first. Gives the ids of those found, and the words left over. */
export function takeLabels(words: string, labels: string[][]): { ids: string[]; rest: string } {
  const ids = new Set<string>();
  let rest = words;
  const pairs = labels.map(([label = '', id = '']) => [wordsOf(label), id] as const);
  for (const [label] of pairs.sort(([a], [b]) => b.length - a.length)) {
    // No escaping is needed: `wordsOf` leaves no ASCII punctuation but the apostrophe.
    const source = label
      .replaceAll(' ', ' ?(?:(?:the|then|and) )?')
      .replace(/^\w/, "(?<![\\w'])$&")
      .replace(/\w$/, "$&(?![\\w'])");
    if (!label || rest.search(source) < 0) continue;
    // Two options may share a label, and then both are named.
    for (const [same, id] of pairs) if (same === label) ids.add(id);
    rest = rest.replace(new RegExp(source, 'g'), ' ');
  }
  return { ids: [...ids], rest };
}

/** Whether the words hold nothing but what the rules allow. The earlier rule takes its words first. */
export function holdsOnly(words: string, ...rules: (() => RegExp)[]): boolean {
  return rules.reduce((rest, rule) => rest.replace(new RegExp(rule(), 'g'), ' '), words).trim() === '';
}
