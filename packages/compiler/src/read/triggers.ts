import { isMapping } from '@omk-skills/text';
import { createWarning, type Diagnostic } from '../diagnostic.ts';
import type { Yaml } from './yaml/read-yaml.ts';

/** Other tools give `triggers` other shapes, which must not make a working skill invalid. */
export function setAsideForeignTriggers({ file, value, locate }: Yaml, diagnostics: Diagnostic[]): void {
  const { triggers } = value;
  if (typeof triggers === 'string' && /[,，、]/.test(triggers)) {
    const message = '`triggers` is read as one phrase, commas and all.';
    const hint = 'Write a list: `[a, b]` for two phrases, or `["a, b"]` for one.';
    diagnostics.push(createWarning(file, locate(['triggers']), 'foreign-triggers', { message, hint }));
  }
  const entries = [triggers].flat();
  const first = entries.findIndex(isMapping);
  if (first < 0) return;
  const message = 'A mapping is not a phrase, so it starts nothing.';
  diagnostics.push(createWarning(file, locate(['triggers', first]), 'foreign-triggers', { message }));
  value.triggers = entries.filter((entry) => !isMapping(entry));
  // As unknown keys, they are listed among what a build drops.
  for (const [key, entry] of entries.filter(isMapping).flatMap(Object.entries))
    value[`triggers.${key}`] = entry;
}
