import { fold } from '@omk-skills/text';
import { extractUserText } from '../keywords/user-text.ts';
import { pattern } from '../keywords/words.ts';
import { FILLER, holdsOnly, plainText, takeLabels, wordsOf } from './plain.ts';

const WAIVE = /\b(?:waive|overrule)\b|豁免|推翻/;
const EVERY_CHECK = pattern`\b(?:checks|all|everything|verification)\b|检查|全部|所有|验证`;
const ABOUT_CHECKS = pattern`${EVERY_CHECK}|\b(?:
  waive|overrule|check|both|failing|failure|step|files?|objection|verdict|can|may|you|time|too|also|finish|continue|go ahead|proceed
  )\b|豁免|推翻|以及|文件|意见|同意|[和与及把都掉]`;
// "waive lint, it was failing before" gives a reason, which unlike a condition takes nothing back.
const REASON =
  /\b(?:because|since|(?:it|they)(?:'s| is| was| were| are| has been) (?:already |always )?(?:failing|broken|flaky|red))\b|因为|它?本来就/;
const TAKES_BACK = /\b(?:but|if|unless|once|only|except|waive)\b|但|如果|除/;

export function readWaiver(reply: string, names: string[]): string[] | 'all' | undefined {
  let typed = fold(extractUserText(reply)).replaceAll('\\', '/');
  if (!WAIVE.test(typed)) return undefined;
  const labels: string[][] = [];
  for (const name of [...names].sort((a, b) => b.length - a.length)) {
    const exact = fold(name).replace(/[^\w\u0080-\uffff]/g, '\\$&');
    // A path must be named whole, so it becomes one word before punctuation is dropped.
    const word = /[./]/.test(name) ? `path${labels.length}x` : fold(name);
    const whole = `[\`"'“]${exact}[\`"'”]|(?<![\\w./-])(?:\\./)?${exact}(?:'s)?(?![\\w/-]|\\.\\w)`;
    typed = typed.replace(new RegExp(whole, 'g'), () => ` ${word} `);
    labels.push([word, name]);
    if (!names.includes(`${name}s`) && name !== 'check') labels.push([`${word}s`, name]);
  }
  // Sentences before the one that waives only explain it.
  const sentences = plainText(typed)?.split(/\.\s|。/) ?? [];
  const said = sentences.slice(sentences.findIndex((one) => WAIVE.test(one))).join(' ');
  const reasonAt = REASON.exec(said)?.index ?? said.length;
  const order = said.slice(0, reasonAt);
  if (!WAIVE.test(order) || /\b(?:run|do|use)\b|用|走|\w[./]\w|\w\/|\/\w/.test(order)) return undefined;
  const { ids, rest } = takeLabels(wordsOf(order), labels);
  if (TAKES_BACK.test(said.slice(reasonAt)) || !holdsOnly(rest, ABOUT_CHECKS, FILLER)) return undefined;
  if (ids.length > 0) return names.filter((name) => ids.includes(name));
  return EVERY_CHECK().test(rest) && !/\b(?:failing|files)\b/.test(rest) ? 'all' : undefined;
}
