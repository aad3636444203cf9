import {
  chatCompletions,
  type Driver,
  type DriverDefinition,
  defineDriver,
  type MainAgent,
  type Sender,
  type Step,
  step,
  type ToolAction,
  type WireRequest,
} from '@omk-skills/adapter-kit/driver';
import { launch, scripted } from './driver/session.ts';

const COMPACTION_PROMPT = 'You are about to run out of context';

/** A request carries no agent id. A subagent has another system prompt, and is known by its task. */
function identify({ passages }: WireRequest, { opening }: MainAgent): Sender {
  if (passages.at(-1)?.text.includes(COMPACTION_PROMPT)) return { agent: 'side' };
  if (!opening || opening.passages[0]?.text === passages[0]?.text) return { agent: 'main' };
  return { agent: 'subagent', id: passages.find(({ from }) => from === 'user')?.text ?? '' };
}

function translate(action: ToolAction): Step[] | undefined {
  switch (action.kind) {
    case 'shell':
      return [step.call('Bash', { command: action.command })];
    case 'write':
      return [step.call('Write', { path: action.path, content: action.content })];
    case 'delegate':
      return [
        step.call('Agent', {
          description: `Ask the ${action.role}`,
          prompt: action.prompt,
          subagent_type: action.role,
          run_in_background: action.background,
        }),
      ];
    case 'ask': {
      if ('type' in action.answer) return undefined;
      const options = action.options.map((label) => ({ label }));
      return [step.call('AskUserQuestion', { questions: [{ question: action.question, options }] })];
    }
    case 'skill':
      return [step.call('Skill', { skill: `omk:${action.name}`, args: action.args })];
    case 'set-goal':
      return [step.call('CreateGoal', { objective: action.objective, replace: true })];
    case 'update-goal':
      return [step.call('UpdateGoal', { status: action.status })];
  }
}

export const harness: DriverDefinition = {
  id: 'kimi',
  executable: 'kimi',
  minimumNode: 24,
  // The TUI takes a typed answer, but ACP has no way to send one.
  can: { ask: true, typedAnswer: false, skillTool: true, goal: true, backgroundDelegation: true },
  slash: (skill, args = '') => `/omk:${skill} ${args}`.trimEnd(),
  wire: chatCompletions,
  // It waits neither for most hooks nor for a turn whose goal has ended.
  headlessReplyMs: 1000,
  identify,
  translate,
  scripted,
  launch,
};

export const driver: Driver = defineDriver(harness);
