import { keepStart } from '@omk-skills/text';
import type { RunView, Topic } from '../views.ts';
import type { RunMessageContext } from './context.ts';
import { GIVE_IT_TIME } from './usage.ts';

/** The commands that this workflow has a use for, less those that the model has been told of. */
export function listCommands({ command, harness }: RunMessageContext, { run, uses, known }: RunView): string {
  const isNew = (topic: Topic): boolean => !known?.includes(topic);
  const fields = Object.keys(run.definition.workflow.state?.properties ?? {});
  const checks = run.checks.map((check) => check.run).join('; ');
  const todoId = run.todos.find(({ id }) => /^\w+$/.test(id))?.id ?? '1';
  const always = [
    '`wait`, before you end your turn on a question.',
    "`block '<why>'` pauses the run.",
    '`read` shows it all again.',
  ];
  const entries = [
    uses.todos &&
      isNew('todos') &&
      `\`write 'todos+=a step' 'todos.${todoId}.status=done'\` adds and finishes to-dos. So can \`phase\`.`,
    fields.length > 0 && isNew('fields') && HOW_TO_SAVE,
    uses.checks &&
      checks !== '' &&
      isNew('checks') &&
      `\`verify\` runs: ${keepStart(checks, 300)}. \`verify --only FILE_OR_TEST\` runs a part. ${harness.moreTime ?? GIVE_IT_TIME}`,
    isNew('commands') && always.join(' '),
  ].filter((entry) => entry !== false);
  const list = entries.map((entry) => `- ${entry}`);
  if (isNew('commands'))
    return [`\`omk.cjs X\` means \`${command('X')}\`, alone on a shell line. X may also be:`, ...list].join(
      '\n',
    );
  return list.length > 0 ? ['X may also be:', ...list].join('\n') : '';
}

/** Short commands go to another run than before. */
export function nowMeans({ command }: RunMessageContext, { known }: RunView): string[] {
  return known && !known.includes('run') ? [`\`omk.cjs X\` now means \`${command('X')}\`.`] : [];
}

const HOW_TO_SAVE =
  "`write 'name=value' 'list+=item'` saves fields. So can `phase`. Both also take JSON, or `--file .omk/input.json` (PowerShell needs that for double quotes).";
