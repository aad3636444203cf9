import type { Workflow } from '@omk-skills/schema';
import skillSchema from '@omk-skills/schema/schemas/skill.schema.json';
import runSchema from '@omk-skills/schema/schemas/state.schema.json';
import workflowSchema from '@omk-skills/schema/schemas/workflow.schema.json';

/** The run's schema in one self-contained file, narrowed to each skill's own phases and fields. */
export function buildStateSchema(workflows: [skill: string, workflow: Workflow][]): object {
  const perSkill = workflows.map(([skill, { phases, state }]) => ({
    if: { properties: { skill: { const: skill } } },
    // biome-ignore lint/suspicious/noThenProperty: a JSON Schema keyword
    then: {
      properties: {
        phase: { enum: [...Object.keys(phases), 'cancelled'] },
        // Fields fill up as the run goes, so none is required. The id keeps the author's `$ref`s local.
        fields: { ...state, $id: `${skill}.fields.schema.json`, required: undefined },
      },
    },
  }));
  return {
    ...runSchema,
    ...(perSkill.length > 0 ? { allOf: perSkill } : {}),
    $defs: { ...runSchema.$defs, skill: skillSchema, workflow: workflowSchema },
  };
}
