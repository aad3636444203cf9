import { keepStart } from '@omk-skills/text';
import { closest } from '@omk-skills/workflow';
import type { ErrorObject } from 'ajv';
import { asName, suggest } from '../suggest.ts';
import type { Part } from './nodes.ts';

export interface SchemaProblem {
  path: string[];
  part: Part;
  keyword: string;
  message: string;
  hint?: string;
}

/** Errors are compared with one another, which would be slow for thousands. */
const MAX_ERRORS = 300;

/** One plain message for each real fault, without the noise that Ajv adds for the other arms of a union. */
export function explainSchemaErrors(errors: ErrorObject[]): SchemaProblem[] {
  const causes = errors.filter(({ keyword }) => keyword !== 'anyOf' && keyword !== 'propertyNames');
  const considered = causes.slice(0, MAX_ERRORS);
  const problems = considered
    .filter((error) => !isOtherArm(error, considered))
    .map((error) => ({ keyword: error.keyword, ...explain(error, considered) }));
  return [...new Map(problems.map((problem) => [problem.message, problem])).values()];
}

/** The arm that the author meant is the one that got past `type` or, of words and a pattern, most likely the words. */
function isOtherArm(error: ErrorObject, all: ErrorObject[]): boolean {
  const isAlsoNoWord = ({ keyword, instancePath }: ErrorObject): boolean =>
    keyword === 'enum' && instancePath === error.instancePath;
  if (error.keyword === 'pattern' && all.some(isAlsoNoWord)) return true;
  const failedType = (one: ErrorObject): boolean =>
    all.some(
      (other) =>
        other.keyword === 'type' &&
        other.instancePath === one.instancePath &&
        other.parentSchema === one.parentSchema,
    );
  if (!failedType(error)) return false;
  const here = error.instancePath;
  return (
    error.keyword !== 'type' ||
    all.some(
      (other) =>
        other.instancePath.startsWith(`${here}/`) || (other.instancePath === here && !failedType(other)),
    )
  );
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  array: 'a list',
  object: 'a mapping',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
};

function explain(error: ErrorObject, all: ErrorObject[]): Omit<SchemaProblem, 'keyword'> {
  const { keyword, params, data, propertyName } = error;
  const path = error.instancePath
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  const subject = path.length > 0 ? `\`${path.join('.')}\`` : 'The top level';
  const got = data === undefined ? undefined : keepStart(JSON.stringify(data), 60);
  const aboutValue = (complaint: string, hint?: string): Omit<SchemaProblem, 'keyword'> =>
    propertyName === undefined
      ? { path, part: 'value', message: `${subject} ${complaint}.`, hint }
      : { path: [...path, propertyName], part: 'key', message: `A key of ${subject} ${complaint}.`, hint };

  switch (keyword) {
    case 'required': {
      const key = params.missingProperty;
      const slip = closest(key, Object.keys(data as object));
      const hint = slip
        ? `Did you mean \`${key}\` by \`${slip}\`?`
        : `Add \`${key}\`. ${error.parentSchema?.properties?.[key]?.description ?? ''}`.trim();
      return {
        path,
        part: 'key',
        message: path.length > 0 ? `${subject} has no \`${key}\`.` : `\`${key}\` is missing.`,
        hint,
      };
    }
    case 'additionalProperties': {
      const key = params.additionalProperty;
      const knownKeys = Object.keys(error.parentSchema?.properties ?? {});
      const hint = suggest(key, knownKeys) ?? `Its keys are ${knownKeys.join(', ')}.`;
      return {
        path: [...path, key],
        part: 'key',
        message: `${subject} has the unknown key \`${key}\`.`,
        hint,
      };
    }
    case 'type': {
      const types = all
        .filter((other) => other.keyword === 'type' && other.instancePath === error.instancePath)
        .flatMap((other) => other.params.type);
      const wantedTypes = [...new Set<string>(types)];
      const hint = wantedTypes.includes('string')
        ? 'If it is meant as text, put it in quotes.'
        : error.parentSchema?.description;
      const wanted = wantedTypes.map((type) => TYPE_NAMES[type] ?? type).join(' or ');
      return aboutValue(`must be ${wanted}, not ${got}`, hint);
    }
    case 'enum':
      return aboutValue(`cannot be ${got}`, suggest(String(data), params.allowedValues.map(String)));
    case 'maxLength':
      return aboutValue(
        `has ${[...String(data)].length} characters; the limit is ${params.limit}`,
        'Shorten it.',
      );
    case 'minLength':
    case 'minItems':
    case 'minProperties':
      return aboutValue('must not be empty', 'Fill it in, or remove it.');
    case 'pattern':
      if (params.pattern === '\\S') return aboutValue('must not be empty', 'Fill it in, or remove it.');
      if (params.pattern.startsWith('^[a-z0-9]')) {
        const name = asName(String(data));
        return aboutValue(
          `must be lower-case letters, digits and single hyphens, not ${got}`,
          name ? `Did you mean \`${name}\`?` : undefined,
        );
      }
      return aboutValue(`must match ${params.pattern}, not ${got}`);
    default:
      return aboutValue(`${error.message}, not ${got}`);
  }
}
