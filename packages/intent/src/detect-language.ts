const CODE = /```[\s\S]*?(?:```|$)|`.*?`/g;
const ASCII_RUN = /[!-~]+/g;
// What marks such a run as a name, a path, a flag or a number.
const NOT_A_WORD = /[$/_=<(\d]|--|\.\w/;
const JAPANESE_OR_KOREAN = /[\u3041-\u30fa\uac00-\ud7a3]/;
const CHINESE_CHARACTER = /[\u4e00-\u9fff]/g;
const SPACED_WORD = /[a-z\u00c0-\u1fff]{2,}/gi;

/** The language to answer in, or undefined when the text does not tell. Any but Chinese gets English. */
export function detectLanguage(text: string): 'en' | 'zh' | undefined {
  const prose = text
    .slice(0, 500)
    .replace(CODE, ' ')
    .replace(ASCII_RUN, (run) => (NOT_A_WORD.test(run) ? ' ' : run));
  if (JAPANESE_OR_KOREAN.test(prose)) return 'en';
  const characters = prose.match(CHINESE_CHARACTER)?.length ?? 0;
  const words = prose.match(SPACED_WORD)?.length ?? 0;
  if (characters > 0 && characters * 2 >= words) return 'zh';
  return words > 2 ? 'en' : undefined;
}
