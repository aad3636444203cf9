import { violations } from '@omk-skills/schema/interpret';
import conversationSchema from '@omk-skills/schema/schemas/conversation.schema.json';
import skillSchema from '@omk-skills/schema/schemas/skill.schema.json';
import runSchema from '@omk-skills/schema/schemas/state.schema.json';
import workflowSchema from '@omk-skills/schema/schemas/workflow.schema.json';
import type { Json } from '@omk-skills/text';

// All that is in `.omk/` is data from outside, checked where it is read.

let language: object[] | undefined;

export function isRun(json: Json): boolean {
  language ??= [workflowSchema, { $id: skillSchema.$id, $defs: skillSchema.$defs }].map(openToLaterReleases);
  return violations(json, runSchema, language).length === 0;
}

export function isConversation(json: Json): boolean {
  // Preparing a schema costs more than using it, so only the part that is referred to is given.
  const referred = { $id: runSchema.$id, $defs: { judged: runSchema.$defs.judged } };
  return violations(json, conversationSchema, [referred]).length === 0;
}

/** A run's copy of its workflow may use keys and gates that an author could not write for this release. */
function openToLaterReleases(schema: object): object {
  return JSON.parse(
    JSON.stringify(schema, (key, value) =>
      key === 'enum' || (key === 'additionalProperties' && value === false) ? undefined : value,
    ),
  );
}
