// Finds steps whose failure no longer fails the check: `|| true`, a pipe, a lost `set -e`.
import type { Step } from '../../commands/steps.ts';
import { subtract } from '../text/lists.ts';

interface Hidden {
  step: Step;
  /** The words that hide its failure. */
  text: string;
}

/** Where the failure of a step that proves something no longer fails the whole. */
export function findNewlyHidden(before: Step[], after: Step[]): string[] {
  const [had, has] = [
    new Set(before.map(({ program }) => program)),
    new Set(after.map(({ program }) => program)),
  ];
  const replaced = new Set(before.filter(({ program }) => !has.has(program)).map(({ purpose }) => purpose));
  const knowsPurpose = before.some(({ purpose }) => purpose);
  const counts = ({ step }: Hidden): boolean =>
    knowsPurpose ? step.purpose !== undefined : step.program !== '';
  const [old, now] = [listHiddenFailures(before).filter(counts), listHiddenFailures(after).filter(counts)];
  return subtract(now, old, ({ step }) => step.program)
    .filter(({ step }) => had.has(step.program) || (replaced.has(step.purpose) && now.length > old.length))
    .map(({ text }) => text);
}

function listHiddenFailures(steps: Step[]): Hidden[] {
  const hidden: Hidden[] = [];
  // A script that passes on a status, or fails by itself further down, has not lost the failure.
  const lastFailing = steps.findLastIndex(({ text }) => /\$\?|PIPESTATUS|\bexit (?!0)\S/.test(text));
  let [stopsOnError, pipesFail, cutOffBy] = [false, false, ''];
  let chain: Step[] = [];
  steps.forEach((step, index) => {
    const { text, joint } = step;
    const next = steps[index + 1];
    if (/^set [-+]\w{0,9}e/.test(text)) stopsOnError = text.startsWith('set -');
    pipesFail ||= /^set -.*pipefail/.test(text);
    if (cutOffBy) hidden.push({ step, text: cutOffBy });
    cutOffBy ||= findEarlyEnd(step, steps[index - 1], next);
    chain.push(step);
    if (joint === '&&' || (joint === '|' && pipesFail)) return;
    const isLost = index >= lastFailing;
    const isHidden = {
      '': false,
      '&': true,
      '|': true,
      '||': next?.program === '' && (isLost || next.text === 'exit 0'),
    }[joint];
    const words = joint.trim() && next ? `${text} ${joint} ${next.text}` : text;
    if (isHidden ?? (next && !stopsOnError && isLost))
      for (const one of joint === '|' ? [step] : chain) hidden.push({ step: one, text: words });
    chain = [];
  });
  return hidden;
}

/** The words with which a step, under no condition, keeps the rest from running. */
function findEarlyEnd({ text, joint }: Step, previous?: Step, next?: Step): string {
  if (/^(?:true|:)$/.test(text) && joint === '||') return `${text} || ${next?.text}`;
  const isConditional =
    /^(?:&&|\|\|)$/.test(previous?.joint ?? '') || /^(?:fi|else|elif|\}|esac)(?!\w)/.test(next?.text ?? '');
  return text === 'exit 0' && !isConditional ? text : '';
}
