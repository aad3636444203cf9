import type { ErrorObject } from 'ajv';

export interface SchemaProblem {
  path: string[];
  part: 'key' | 'value';
  message: string;
}

/** One plain message for each real fault, without the noise that Ajv adds for the other arms of a union. */
export function explainSchemaErrors(errors: ErrorObject[]): SchemaProblem[] {
  const causes = errors.filter(({ keyword }) => keyword !== 'anyOf' && keyword !== 'propertyNames');
  const problems = causes
    .filter((error) => !isOtherArm(error, causes))
    .map((error) => explain(error, causes));
  return [...new Map(problems.map((problem) => [problem.message, problem])).values()];
}

/** Our unions differ by type alone, so the arm that the author meant is the one that got past `type`. */
function isOtherArm(error: ErrorObject, all: ErrorObject[]): boolean {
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

function explain(error: ErrorObject, all: ErrorObject[]): SchemaProblem {
  const { keyword, params, data, propertyName } = error;
  const path = error.instancePath
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  const subject = path.length > 0 ? `\`${path.join('.')}\`` : 'The frontmatter';
  const got = JSON.stringify(data)?.slice(0, 60);
  const aboutValue = (complaint: string): SchemaProblem =>
    propertyName === undefined
      ? { path, part: 'value', message: `${subject} ${complaint}.` }
      : { path: [...path, propertyName], part: 'key', message: `A key of ${subject} ${complaint}.` };

  switch (keyword) {
    case 'required':
      return { path, part: 'key', message: `${subject} has no \`${params.missingProperty}\`.` };
    case 'additionalProperties': {
      const known = Object.keys(error.parentSchema?.properties ?? {}).join(', ');
      const message = `${subject} has the unknown key \`${params.additionalProperty}\`. Its keys are ${known}.`;
      return { path: [...path, params.additionalProperty], part: 'key', message };
    }
    case 'type': {
      const wanted = all
        .filter((other) => other.keyword === 'type' && other.instancePath === error.instancePath)
        .flatMap((other) => other.params.type);
      return aboutValue(
        `must be ${[...new Set(wanted)].map((type) => TYPE_NAMES[type]).join(' or ')}, not ${got}`,
      );
    }
    case 'enum':
      return aboutValue(`must be one of ${params.allowedValues.join(', ')}, not ${got}`);
    case 'maxLength':
      return aboutValue(`has ${[...String(data)].length} characters; the limit is ${params.limit}`);
    case 'minLength':
    case 'minItems':
    case 'minProperties':
      return aboutValue('must not be empty');
    case 'pattern':
      if (params.pattern === '\\S') return aboutValue('must not be empty');
      if (params.pattern.startsWith('^[a-z0-9]'))
        return aboutValue(`must be lower-case letters, digits and single hyphens, not ${got}`);
      return aboutValue(`must match ${params.pattern}, not ${got}`);
    default:
      return aboutValue(`${error.message}, not ${got}`);
  }
}
