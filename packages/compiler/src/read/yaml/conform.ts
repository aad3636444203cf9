import { looseSpelling } from '@omk-skills/text';
import type { ValidateFunction } from 'ajv';
import { type Diagnostic, warningAt } from '../../diagnostic.ts';
import type { Yaml } from './read-yaml.ts';
import { explainSchemaErrors, type SchemaProblem } from './schema-errors.ts';

type Holder = Record<string, unknown>;

const BOOLEANS = new Map(
  Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }),
);
const EMPTY: Record<string, () => unknown> = { array: () => [], object: () => ({}) };
/** Each round goes one level deeper, into what the last one fixed. */
const MAX_ROUNDS = 20;

/**
 * Changes `yaml.value` to fit its schema wherever the meaning is plain: a single value for a list, a number in
 * quotes, a key with nothing after it, `next_skill` for `next-skill`. Returns the problems that remain.
 * `openKeys` are the top-level keys of a schema that allows others too, and so reports no misspelt one.
 */
export function conform(
  yaml: Yaml,
  validate: ValidateFunction,
  diagnostics: Diagnostic[],
  openKeys: string[] = [],
): SchemaProblem[] {
  const holderOf = (path: string[]): Holder =>
    path.slice(0, -1).reduce((holder, step) => holder[step] as Holder, yaml.value);
  const wrapped = new Set<unknown>();

  const respell = (path: string[], known: string[]): boolean => {
    const [holder, key = ''] = [holderOf(path), path.at(-1)];
    const meant = known.find((one) => looseSpelling(one) === looseSpelling(key));
    if (!meant || Object.hasOwn(holder, meant)) return false;
    holder[meant] = holder[key];
    delete holder[key];
    const fix = [{ ...yaml.span(path, 'key'), text: meant }];
    const advice = { message: `\`${key}\` is read as \`${meant}\`.`, hint: `Spell it \`${meant}\`.`, fix };
    diagnostics.push(warningAt(yaml.file, yaml.locate(path, 'key'), 'key-spelling', advice));
    return true;
  };

  const correct = ({ path, part, keyword, knownKeys, wantedTypes = [] }: SchemaProblem): boolean => {
    if (knownKeys) return respell(path, knownKeys);
    const [holder, key] = [holderOf(path), path.at(-1)];
    if (key === undefined || part === 'key') return false;
    const value = holder[key];
    // `a, b` was no valid item, so it is two.
    if (wrapped.delete(holder) && typeof value === 'string' && value.includes(',')) {
      Object.assign(
        holder,
        value.split(',').map((item) => item.trim()),
      );
      return true;
    }
    // People name a skill as they would type it.
    if (
      keyword === 'pattern' &&
      key !== 'name' &&
      typeof value === 'string' &&
      /^[/$@][a-z0-9-]+$/.test(value)
    ) {
      holder[key] = value.slice(1);
      return true;
    }
    if (
      value === null &&
      !Array.isArray(holder) &&
      (path.length === 1 || !wantedTypes.some((type) => type in EMPTY))
    )
      return delete holder[key];
    const { start, end } = yaml.span(path);
    const converted = convert(value, wantedTypes, yaml.text.slice(start, end));
    if (converted === undefined) return false;
    if (Array.isArray(converted)) wrapped.add(converted);
    holder[key] = converted;
    return true;
  };

  if (openKeys.length > 0)
    for (const key of Object.keys(yaml.value).filter((one) => !openKeys.includes(one)))
      respell([key], openKeys);
  for (let round = 1; !validate(yaml.value); round++) {
    const problems = explainSchemaErrors(validate.errors ?? []);
    if (round === MAX_ROUNDS || problems.filter(correct).length === 0) return problems;
  }
  return [];
}

/** The value as one of the wanted types, if it plainly is one. */
function convert(value: unknown, wanted: string[], written: string): unknown {
  if (value === null)
    return wanted.includes('string') ? undefined : wanted.map((type) => EMPTY[type]?.()).find(Boolean);
  if (typeof value === 'number') return wanted.includes('string') ? written : undefined;
  if (typeof value === 'string') {
    if ((wanted.includes('number') || wanted.includes('integer')) && /^-?\d+(?:\.\d+)?$/.test(value))
      return Number(value);
    if (wanted.includes('boolean')) return BOOLEANS.get(value.toLowerCase());
    if (wanted.includes('array') && value === '') return [];
  }
  return wanted.includes('array') && typeof value !== 'boolean' && !Array.isArray(value)
    ? [value]
    : undefined;
}
