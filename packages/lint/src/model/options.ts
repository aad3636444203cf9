import type { Advice } from '@omk-skills/compiler/diagnostics';
import type { OptionDeclaration } from '@omk-skills/schema';
import { fitsOption } from '@omk-skills/workflow';

const KINDS: Record<string, string> = { boolean: 'true or false', number: 'a number', string: 'text' };

/** What is wrong with giving this value to a flag or a setting, if anything. */
export function optionFault(name: string, value: unknown, option: OptionDeclaration): Advice | undefined {
  if (fitsOption(value, option)) return undefined;
  const { default: sample, min, max } = option;
  const limits = [min !== undefined && `at least ${min}`, max !== undefined && `at most ${max}`].filter(
    Boolean,
  );
  return {
    message: `\`${name}\` cannot be ${JSON.stringify(value)}.`,
    hint: `It must be ${[KINDS[typeof sample], ...limits].join(', ')}.`,
  };
}
