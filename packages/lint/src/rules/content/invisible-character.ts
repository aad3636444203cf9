import { skill } from '../../example.ts';
import type { Finding } from '../../model/finding.ts';
import { findInvisible, type InvisibleRun } from '../../model/invisible.ts';
import { atOffset } from '../../model/places.ts';
import { type ShippedText, shippedTexts } from '../../model/shipped-texts.ts';
import { codePoint } from '../../model/words.ts';
import type { Rule } from '../../rule.ts';

export const invisibleCharacter: Rule = {
  id: 'invisible-character',
  severity: 'warning',
  summary:
    'The text has invisible or direction-changing characters, so the model reads something other than what a reviewer sees. Joiners in emoji and in scripts that need them are fine.',
  hint: 'Remove it.',
  bad: skill({ body: 'Delete \u202eeno\u202c file.' }),
  good: skill({ body: 'Delete one file.' }),
  check: (project) => shippedTexts(project).flatMap(checkText),
};

/** Pasted text may have one character many times over, which is one finding. */
function checkText(source: ShippedText): Finding[] {
  const byText = new Map<string, InvisibleRun[]>();
  for (const run of findInvisible(source.text, source.isProse)) {
    const text = source.text.slice(run.start, run.end);
    byText.set(text, [...(byText.get(text) ?? []), run]);
  }
  return [...byText].map(([[first = '', ...more], runs]) => {
    const length = more.length > 0 ? `, and ${more.length} more` : '';
    const repeats = runs.length > 1 ? ` The file has it in ${runs.length} places.` : '';
    const fix = runs
      .filter(({ mayBeMeant }) => !mayBeMeant)
      .map(({ start, end }) => ({ start, end, text: '' }));
    return {
      at: atOffset(source, runs[0]?.start ?? 0),
      message: `Here is the invisible character ${codePoint(first)}${length}.${repeats}`,
      fix: fix.length > 0 ? fix : undefined,
    };
  });
}
