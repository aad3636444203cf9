import { coerce } from '@omk-skills/schema/coerce';
import workflowSchema from '@omk-skills/schema/schemas/workflow.schema.json';
import type { ValidateFunction } from 'ajv';
import { createWarning, type Diagnostic } from '../../diagnostic.ts';
import type { Yaml } from './read-yaml.ts';
import { explainSchemaErrors, type SchemaProblem } from './schema-errors.ts';

/** Coerces `yaml.value` to the schema, warns of each key that it respelled, and returns the problems that remain. */
export function conform(
  yaml: Yaml,
  schema: object,
  validate: ValidateFunction,
  diagnostics: Diagnostic[],
): SchemaProblem[] {
  yaml.value = coerce(yaml.value, schema, {
    referenced: [workflowSchema],
    isBlankEmpty: true,
    readWritten(path) {
      const { start, end } = yaml.span(path);
      return yaml.text.slice(start, end);
    },
    onRespelled(path, meant) {
      const fix = [{ ...yaml.span(path, 'key'), text: meant }];
      const message = `\`${path.at(-1)}\` is read as \`${meant}\`.`;
      const advice = { message, hint: `Spell it \`${meant}\`.`, fix };
      diagnostics.push(createWarning(yaml.file, yaml.locate(path, 'key'), 'key-spelling', advice));
    },
  }) as Yaml['value'];
  return validate(yaml.value) ? [] : explainSchemaErrors(validate.errors ?? []);
}
