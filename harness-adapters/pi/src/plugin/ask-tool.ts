import { ASK_TOOL } from '../capabilities.ts';
import { bridge, report } from './bridge.ts';
import { type Context, type Tool, text } from './harness-api.ts';

interface Question {
  question: string;
  options?: string[];
}

async function ask(
  { question, options = [] }: Question,
  { ui }: Context,
  signal?: AbortSignal,
): Promise<string> {
  const typeInstead = bridge.labelOwnAnswer(question);
  const chosen =
    options.length > 0 ? await ui.select(question, [...options, typeInstead], { signal }) : typeInstead;
  return (chosen === typeInstead ? await ui.input(question, undefined, { signal }) : chosen)?.trim() ?? '';
}

export const askTool: Tool<Question> = {
  name: ASK_TOOL,
  label: 'Question',
  description:
    'Asks the user one question, and returns their answer. They pick one of the options, or type something else.',
  parameters: {
    type: 'object',
    properties: {
      question: { type: 'string', description: 'With all that the user needs in order to choose.' },
      options: { type: 'array', items: { type: 'string' }, description: 'Short labels. Leave out "Other".' },
    },
    required: ['question'],
  },
  // The screen has room for one dialog.
  executionMode: 'sequential',
  async execute(_callId, question, signal, _onUpdate, context) {
    const answer = await ask(question, context, signal);
    if (!answer) return { content: [text('The user closed the question without an answer.')], details: {} };
    const added = report(context, { kind: 'answer', answers: [answer] }).context;
    return { content: [`The user answered: ${answer}`, added ?? []].flat().map(text), details: {} };
  },
};
