const NOT_PROSE = /```[\s\S]*?(?:```|$)|`.*?`|[!-~]*(?:[$/_=<(\d]|--|\.\w)[!-~]*/g;

/** The language to answer in, or undefined when the text does not tell. Any but Chinese gets English. */
export function detectLanguage(text: string): 'en' | 'zh' | undefined {
  const prose = text.slice(0, 500).replace(NOT_PROSE, ' ');
  if (/[\u3041-\u30fa\uac00-\ud7a3]/.test(prose)) return 'en';
  const characters = prose.match(/[\u4e00-\u9fff]/g)?.length ?? 0;
  const words = prose.match(/[a-z\u00c0-\u1fff]{2,}/gi)?.length ?? 0;
  if (characters > 0 && characters * 2 >= words) return 'zh';
  return words > 2 ? 'en' : undefined;
}
