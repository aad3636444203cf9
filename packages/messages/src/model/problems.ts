import type { ProjectProblem } from '@omk-skills/project';
import { CONFIG_FILE } from '@omk-skills/project';
import type { RunsProblem } from '@omk-skills/runs';
import type { OptionDeclaration } from '@omk-skills/schema';
import { keepStart } from '@omk-skills/text';
import type { WorkflowProblem } from '@omk-skills/workflow';
import { quotedList } from '../lists.ts';
import type { CommandProblem } from '../outcomes.ts';
import { noticePhrases } from '../user/phrases.ts';
import type { RunMessageContext } from './context.ts';
import { describeObstacles, withoutRepeats } from './unmet.ts';
import { noChecksFound } from './unmet-checks.ts';

export type Problem = CommandProblem | WorkflowProblem | RunsProblem | ProjectProblem;

const INSTALL = 'Install its pack with `omk-skills install`.';

/** Why something was refused, and the way on. `context` is about the run that a command was aimed at. */
export function describeProblem(problem: Problem, context?: RunMessageContext): string {
  switch (problem.kind) {
    case 'no-start':
      return `${problem.skill} cannot start here: none of its \`start\` entries applies.`;
    case 'no-route':
      return `${problem.skill} cannot go from \`${problem.from}\` to \`${problem.to}\`, only to ${problem.possible.map((to) => `\`${to}\``).join(' or ')}.`;
    case 'route-shut':
      return listReasons(problem, context)
        .map((reasons, index, all) => {
          const lead =
            index === 0
              ? `${problem.skill} cannot enter \`${problem.routes[0]?.lands}\` yet:`
              : 'Or, by another way:';
          return [lead, ...withoutRepeats(reasons, all.slice(0, index).flat())].join('\n- ');
        })
        .join('\n');
    case 'field-computed':
      return `\`${problem.name}\` is computed by the runtime. Save the fields that it is computed from.`;
    case 'field-reserved':
      return `\`${problem.name}\` is kept by the runtime, and cannot be written. Use \`phase\` to move on and \`verify\` to run the checks.`;
    case 'fields-invalid':
      return [
        ...problem.violations.slice(0, 10).map(({ path, message }) => `${path.join('.')}: ${message}`),
        `The fields must fit ${JSON.stringify(problem.schema)}`,
      ].join('\n');
    case 'todos-not-a-list':
      return '`todos` must be a list, such as ["first step", {"id":"1","status":"done"}].';
    case 'too-many-todos':
      return `A run can have ${problem.most} to-dos at most. Save larger steps.`;
    case 'prompt-too-long':
      return 'The prompt is longer than a million characters, so no workflow was started. Put the long part in a file, and name that.';
    case 'todo-invalid':
      return `To-do ${keepStart(JSON.stringify(problem.given), 120)}: ${problem.violation.path.join('.')} ${problem.violation.message} A to-do has id, text, status (pending, doing or done), and optionally owner, after (ids) and files.`;
    case 'todo-is-criterion':
      return `To-do ${problem.id} is a success criterion of the approved plan, so its text cannot change. Pass only its id and status.`;
    case 'todo-in-circle':
      return `To-do ${problem.id} would wait for itself, through \`after\`.`;
    case 'todo-after-unknown':
      return `To-do ${problem.id} comes after ${problem.others[0]}, and there is no such to-do.`;
    case 'todo-must-wait':
      return `To-do ${problem.id} has to wait until ${problem.others.join(', ')} is done.`;
    case 'todos-share-file':
      return `To-dos ${problem.ids.join(' and ')} would both work on ${problem.file}. Finish one before you start the other.`;

    case 'caller-unknown':
      return 'The harness does not say which conversation is calling. Add --run ID, from the last [omk] message.';
    case 'nothing-running':
      return 'Nothing is running in this conversation.';
    case 'handed-back':
      return "This conversation's part of the run is over.";
    case 'verify-outside-shell':
      return '`verify` runs only through the shell.';
    case 'no-checks':
      return context ? noChecksFound(context) : 'No checks were found.';
    case 'no-checks-left':
      return 'This run has no checks, and the user has waived them.';
    case 'no-such-check':
      return `There is no check "${problem.name}". This run has ${quotedList(problem.known)}.`;
    case 'no-such-run':
      return `There is no run ${problem.runId} in ${problem.root}. Run this inside its project. If .omk/ was removed, the run is lost: tell the user to start the skill again.`;
    case 'run-damaged':
      return `The file of run ${problem.runId} is damaged. Ask the user to start the skill again.`;
    case 'not-owner':
      return `Run ${problem.run.run_id} belongs to another conversation. The user can move it here by typing: $${problem.run.skill} continue`;
    case 'not-active':
      return `Run ${problem.run.run_id} is ${problem.run.status}, so it cannot be changed.`;
    case 'not-finished':
      return `${problem.run.skill} is ${problem.run.status === 'active' ? 'not finished' : problem.run.status}, so it cannot hand off.`;
    case 'no-such-skill':
      return `There is no skill "${problem.name}". Installed: ${problem.installed.slice(0, 50).join(', ')}.`;
    case 'ruled-out':
      return `The user has not asked to run ${problem.skill} now. Set it aside, and answer what they did ask.`;
    case 'start-by-prompt':
      return `The harness does not say which conversation is calling, so no run was started. The user can start it by typing: $${problem.skill} <task>`;
    case 'nothing-to-continue':
      return `There is no ${problem.skill} run to continue in this project. Start one with: $${problem.skill} <task>`;
    case 'not-installed':
      return `${problem.skill} is not installed. ${INSTALL}`;
    case 'no-tasks':
      return problem.path === undefined
        ? `${problem.skill} works through its to-dos, and has none. Add them first.`
        : `${problem.skill} works through the tasks of ${problem.path}, and finds none there. Write each as a \`- [ ]\` box, or under a heading such as \`### Task 1: name\`.`;
    case 'checklist-unwritable':
      return `The task cannot be ticked, because ${problem.path} cannot be written (${problem.code}). Ask the user to make it writable, and try again.`;
    case 'script-missing':
      return `A check of this run is a script of ${problem.skill}, which is not installed here. ${INSTALL}`;
    case 'callee-missing':
      return `${problem.skill} calls ${problem.callee}, which is not installed. ${INSTALL}`;
    case 'callee-above':
      return `${problem.skill} calls ${problem.callee}, which is already running above it.`;
    case 'no-successor':
      return `No skill follows ${problem.run.skill}.`;
    case 'wrong-successor':
      return `${problem.skill} hands off to ${problem.possible.join(' or ')}, not to ${problem.wanted}.`;
    case 'which-successor':
      return `Name the next skill: ${problem.possible.join(' or ')}.`;
    case 'handoff-shut':
      return ['The handoff is not open:', ...listReasons(problem, context).flat()].join('\n- ');
    case 'edited-since-approval':
      return `${problem.path} changed after the user approved it, which invalidates the approval. Only the user can go on, by typing: $${problem.skill} ${problem.path}`;
    case 'artifact-outside':
      return `The artifact ${problem.path} would lie outside the project. Fix \`artifactsDir\` in ${CONFIG_FILE}, or the skill's path.`;
    case 'bad-option':
      return `${problem.where} must be ${expected(problem.option)}, not ${keepStart(JSON.stringify(problem.value), 60)}.`;
    case 'not-whole':
      return `--${problem.flag} must be a whole number, not ${problem.value}.`;
    case 'misspelt-flag':
      return `There is no flag ${problem.typed}. Did you mean --${problem.meant}? If it is part of the task, put it in backticks.`;
    case 'flag-is-fixed':
      return `Run ${problem.run.run_id} began with another value of --${problem.flag}, which cannot change now. Go on without that flag, or type \`$cancel ${problem.run.run_id}\` and start again with the task.`;
    case 'no-such-setting':
      return `${problem.where} is no setting of ${problem.skill}, which has ${problem.known.join(', ')}.`;

    case 'config-faulty':
      return [...describeConfigFaults(problem), 'Fix that file, then try again.'].join('\n');
    case 'check-outside':
      return `The folder "${problem.cwd}" of the check "${problem.name}" is outside the project. Fix it in ${CONFIG_FILE}, or in the skill.`;
    case 'newer-format':
      return `${problem.file} is in format ${problem.format}, from a newer omk-skills. It was left as it is; upgrade omk-skills to go on.`;
    case 'locked':
      return `${problem.file} stays locked by other omk commands. Try again.`;
    case 'home-as-project':
      return noticePhrases('en').homeAsProject(problem.root);
    case 'linked-folder':
      return `${problem.file} is a symbolic link, and omk writes only inside the project. Replace it with a folder.`;
  }
}

/** For a move or a handoff that gates keep shut: what each way to it lacks. */
export function listReasons(problem: Problem, context: RunMessageContext | undefined): string[][] {
  const ways =
    problem.kind === 'route-shut' ? problem.routes : problem.kind === 'handoff-shut' ? [problem] : [];
  return ways.map(({ obstacles }) => (context ? describeObstacles(context, obstacles) : []));
}

function expected({ default: sample, min, max }: OptionDeclaration): string {
  const kind =
    typeof sample === 'boolean' ? 'true or false' : typeof sample === 'number' ? 'a number' : 'text';
  return [
    kind,
    ...(min === undefined ? [] : [`at least ${min}`]),
    ...(max === undefined ? [] : [`at most ${max}`]),
  ].join(', ');
}

export function describeConfigFaults({ problems }: Extract<Problem, { kind: 'config-faulty' }>): string[] {
  return problems.map(({ line, column, message }) => `${CONFIG_FILE}:${line}:${column} ${message}`);
}
