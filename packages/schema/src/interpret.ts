import { type OutputUnit, type Schema, Validator } from '@cfworker/json-schema';

export interface Violation {
  path: string[];
  message: string;
}

/**
 * Checks a value against a schema without generating code. The runtime needs that: a run's own schema is
 * read from `.omk/`, which hooks must treat as data.
 */
export function violations(value: unknown, schema: object, referenced: object[] = []): Violation[] {
  const { errors } = getValidator(schema, referenced).validate(value);
  return errors.filter((unit) => isCause(unit, errors)).map(describe);
}

const validators = new WeakMap<object, Validator>();

function getValidator(schema: object, referenced: object[]): Validator {
  const known = validators.get(schema);
  if (known) return known;
  // The validator marks the schemas that it is given.
  const validator = new Validator(structuredClone(schema) as Schema, '2020-12', false);
  for (const other of referenced) validator.addSchema(structuredClone(other) as Schema);
  validators.set(schema, validator);
  return validator;
}

const SUMMARIES = new Set([
  'properties',
  'additionalProperties',
  'items',
  'prefixItems',
  '$ref',
  'anyOf',
  'allOf',
  'oneOf',
  'if',
]);

function isCause(unit: OutputUnit, all: OutputUnit[]): boolean {
  if (SUMMARIES.has(unit.keyword)) return all.every((other) => SUMMARIES.has(other.keyword));
  const here = unit.instanceLocation;
  // Of several allowed types, only the one that the value has is worth a message.
  if (isOtherAlternative(unit))
    return !all.some(
      (other) =>
        !SUMMARIES.has(other.keyword) &&
        (other.instanceLocation.startsWith(`${here}/`) ||
          (other.instanceLocation === here && other.keyword !== 'type')),
    );
  // A declared key with a bad value is also reported as an additional one.
  const asAdditional = unit.keyword === 'false' || /\/additionalProperties\/type$/.test(unit.keywordLocation);
  const isDeclared = (other: OutputUnit): boolean =>
    other.keyword === 'properties' &&
    `${other.instanceLocation}/${encodeURI(other.error.split('"')[1] ?? '')}` === here;
  return !(asAdditional && all.some(isDeclared));
}

function isOtherAlternative({ keywordLocation }: OutputUnit): boolean {
  return /\/(?:any|one)Of\/\d+\/(?:\$ref\/)*type$/.test(keywordLocation);
}

function describe({ instanceLocation, keyword, error }: OutputUnit): Violation {
  const path = instanceLocation.split('/').slice(1).map(decodeURIComponent);
  return { path, message: keyword === 'false' ? 'Unknown key.' : error.replace(/^Instance/, 'The value') };
}
