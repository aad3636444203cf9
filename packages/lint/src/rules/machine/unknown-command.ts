import { suggest } from '@omk-skills/compiler/diagnostics';
import { BOOKKEEPING_COMMANDS } from '@omk-skills/workflow';
import { workflowSkill } from '../../example.ts';
import { eachDocument } from '../../model/each.ts';
import { listCommands } from '../../model/references.ts';
import type { Rule } from '../../rule.ts';

const COMMANDS = [...BOOKKEEPING_COMMANDS, 'verify'];

export const unknownCommand: Rule = {
  id: 'unknown-command',
  severity: 'error',
  summary: 'A `{{command "…"}}` names no command of the runtime.',
  hint: `The commands are ${COMMANDS.join(', ')}.`,
  bad: workflowSkill(undefined, { body: 'Run {{command "verfy"}}.' }),
  good: workflowSkill(undefined, { body: 'Run {{command "verify"}}.' }),
  check: eachDocument(function* (document) {
    for (const { name, at } of listCommands(document)) {
      if (!COMMANDS.includes(name))
        yield { at: at(), message: `There is no command \`${name}\`.`, hint: suggest(name, COMMANDS) };
    }
  }),
};
