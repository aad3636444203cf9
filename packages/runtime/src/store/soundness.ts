import { violations } from '@omk-skills/schema/interpret';
import conversationSchema from '@omk-skills/schema/schemas/conversation.schema.json';
import skillSchema from '@omk-skills/schema/schemas/skill.schema.json';
import runSchema from '@omk-skills/schema/schemas/state.schema.json';
import workflowSchema from '@omk-skills/schema/schemas/workflow.schema.json';
import type { Json } from './records.ts';

// All that is in `.omk/` is data from outside, checked where it is read.

export function isRun(json: Json): boolean {
  return violations(json, runSchema, [workflowSchema, skillSchema]).length === 0;
}

export function isConversation(json: Json): boolean {
  // Preparing a schema costs more than using it, so only the part that is referred to is given.
  const referred = { $id: runSchema.$id, $defs: { judged: runSchema.$defs.judged } };
  return violations(json, conversationSchema, [referred]).length === 0;
}
