import { keepStart } from '@omk-skills/text';

/** Text from a file or from state, marked as data. Nothing in it can close the block or open another. */
export function dataBlock(label: string, text: string, maxCharacters = Number.POSITIVE_INFINITY): string {
  const cut =
    text.length > maxCharacters ? `${keepStart(text, maxCharacters)}… (cut; \`read\` shows it all)` : text;
  return `<omk-data name="${label}">\n${cut.replace(/[<＜](?=[\s/／\p{Cf}]{0,20}omk)/giu, '&lt;')}\n</omk-data>`;
}
