import type { Advice } from '@omk-skills/compiler';
import type { OptionDeclaration } from '@omk-skills/schema';

const KINDS: Record<string, string> = { boolean: 'true or false', number: 'a number', string: 'text' };

/** What is wrong with giving this value to a flag or a setting, if anything. */
export function optionFault(
  name: string,
  value: unknown,
  { default: sample, min, max }: OptionDeclaration,
): Advice | undefined {
  const inRange = typeof value !== 'number' || (value >= (min ?? value) && value <= (max ?? value));
  if (typeof value === typeof sample && inRange) return undefined;
  const limits = [min !== undefined && `at least ${min}`, max !== undefined && `at most ${max}`].filter(
    Boolean,
  );
  return {
    message: `\`${name}\` cannot be ${JSON.stringify(value)}.`,
    hint: `It must be ${[KINDS[typeof sample], ...limits].join(', ')}.`,
  };
}
