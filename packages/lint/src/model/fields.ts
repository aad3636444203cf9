import type { Workflow } from '@omk-skills/schema';

type Schema = Record<string, unknown>;

/** With any of these, a schema may declare fields that its `properties` do not show. */
const OPEN_KEYWORDS = ['$ref', 'allOf', 'anyOf', 'oneOf', 'if', 'patternProperties'];
const SCALARS: unknown[] = ['string', 'number', 'integer', 'boolean'];
const isSchema = (value: unknown): value is Schema => typeof value === 'object' && value !== null;

/** Undefined if the dotted path can exist; else the paths that do, at the step where it goes wrong. */
export function fieldAlternatives(
  { state = {}, computed = {} }: Workflow,
  field: string,
): string[] | undefined {
  if (Object.hasOwn(computed, field)) return undefined;
  const steps = field.split('.');
  let schema: unknown = state;
  for (const [depth, step] of steps.entries()) {
    if (!isSchema(schema)) return undefined;
    const here: Schema = schema;
    const properties = isSchema(here.properties) ? here.properties : {};
    const known = Object.keys(properties);
    if (known.includes(step)) {
      schema = properties[step];
      continue;
    }
    const isOpen = OPEN_KEYWORDS.some((key) => key in here) || isSchema(here.additionalProperties);
    const isFreeForm = depth > 0 && known.length === 0 && !SCALARS.includes(here.type);
    if (isOpen || isFreeForm) return undefined;
    return [...known, ...(depth === 0 ? Object.keys(computed) : [])].map((name) =>
      [...steps.slice(0, depth), name].join('.'),
    );
  }
  return undefined;
}
