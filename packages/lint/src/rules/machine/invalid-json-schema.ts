import { suggest } from '@omk-skills/compiler/diagnostics';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { workflowSkill } from '../../example.ts';
import { eachWorkflow } from '../../model/each.ts';
import type { Path } from '../../model/finding.ts';
import { listConditions } from '../../model/gates.ts';
import { atValue } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

let ajv: Ajv2020 | undefined;

export const invalidJsonSchema: Rule = {
  id: 'invalid-json-schema',
  severity: 'error',
  summary: "A workflow's `state`, or a condition's `schema`, is not a valid JSON Schema (2020-12).",
  hint: 'Fix the schema. A `$ref` can point only within it.',
  bad: workflowSkill(undefined, { declares: ['state: { properties: { notes: { type: text } } }'] }),
  good: workflowSkill(undefined, { declares: ['state: { properties: { notes: { type: string } } }'] }),
  check: eachWorkflow(function* ({ state }, source) {
    const schemas = [
      { schema: state, path: ['workflow', 'state'] },
      ...listConditions(source).map(({ condition, path }) => ({
        schema: condition.schema,
        path: [...path, 'schema'],
      })),
    ];
    for (const { schema, path } of schemas) {
      const fault = schema && findFault(schema);
      if (fault)
        yield {
          at: atValue(source, ...path, ...fault.path),
          message: `This is not a valid JSON Schema: ${fault.cause}.`,
          hint: fault.hint,
        };
    }
    if (state?.type !== undefined && state.type !== 'object')
      yield {
        at: atValue(source, 'workflow', 'state', 'type'),
        message: 'The state is a set of fields.',
        hint: 'Use `type: object`.',
      };
  }),
};

function findFault(schema: object): { path: Path; cause: string; hint?: string } | undefined {
  ajv ??= new Ajv2020({
    strict: false,
    verbose: true,
    validateFormats: false,
    addUsedSchema: false,
    code: { optimize: false },
  });
  try {
    const [error] = ajv.validateSchema(schema) ? [] : (ajv.errors ?? []);
    if (error) {
      const path = error.instancePath.split('/').slice(1);
      const hint =
        error.keyword === 'enum' ? suggest(String(error.data), error.params.allowedValues) : undefined;
      return { path, cause: `\`${path.join('.')}\` ${error.message}`, hint };
    }
    // Only compiling finds a `$ref` to nowhere or a broken pattern. What it compiles is never called.
    if (/"(?:\$ref|pattern|patternProperties)":/.test(JSON.stringify(schema))) ajv.compile(schema);
    return undefined;
  } catch (error) {
    return { path: [], cause: (error as Error).message };
  }
}
