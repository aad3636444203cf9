/**
 * Lower case, normal width and plain apostrophes. The length is kept, so offsets fit the original.
 * A Chinese keyboard types ￥ for $.
 */
export function fold(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\r\u00a0\u200b\u3000\ufeff]/g, ' ')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[﹩￥¥]/g, '$$')
    .replaceAll('İ', 'i')
    .toLowerCase()
    .replaceAll('ς', 'σ');
}
