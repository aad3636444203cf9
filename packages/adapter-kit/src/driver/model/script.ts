import type { Turn } from '../driver.ts';
import type { Action, Answer, Step, ToolAction } from '../steps.ts';
import {
  collectReceivedText,
  type ModelRequest,
  readText,
  type Sender,
  type WireRequest,
} from './request.ts';
import type { Outcome } from './server.ts';
import type { Passage } from './wire.ts';

/** What the model says once its steps have run out. */
const LAST_WORDS = 'I have nothing more to do.';

/** What the model says when the harness asks for a title or a summary. */
const SIDE_REPLY = '<summary>The user and the assistant did some work.</summary>';

export interface ScriptHost {
  identify(request: WireRequest): Sender;
  translate(action: ToolAction): Step[];
  interrupt(): void;
  steer?(text: string): Promise<void> | undefined;
}

interface Agent {
  steps: Step[];
  previous: Passage[];
  role?: string;
  last?: Outcome;
}

/** Plays the model's part: each agent's requests are answered from that agent's own steps. */
export class Script {
  readonly requests: ModelRequest[] = [];
  /** The user's answer to the question that the model asked last. */
  answer: Answer = { dismiss: true };

  private readonly main: Agent = { steps: [], previous: [] };
  private readonly subagents = new Map<string, Agent>();
  private delegated: (Agent & { prompt: string })[] = [];

  constructor(private readonly host: ScriptHost) {}

  begin(steps: Step[]): void {
    this.main.steps = [...steps];
    this.main.last = undefined;
    this.delegated = [];
  }

  /** The model's side of the turn that began with that request. */
  since(firstRequest: number): Omit<Turn, 'shown' | 'approvals'> {
    const all = this.requests.slice(firstRequest);
    return {
      requests: all.filter(({ agent }) => agent !== 'side'),
      sideRequests: all.filter(({ agent }) => agent === 'side'),
      received: collectReceivedText(all),
      unusedSteps: this.main.steps.length,
    };
  }

  /** After a compaction all of the context is new, even text that the model has seen before. */
  forgetContext(): void {
    this.main.previous = [];
  }

  async respond(incoming: WireRequest): Promise<Outcome> {
    const sender = this.host.identify(incoming);
    const agent = this.findAgent(sender, incoming.passages);
    const text = readText(incoming.passages, agent.previous);
    const request = { ...incoming, ...text, agent: sender.agent, role: agent.role };
    agent.previous = incoming.passages;
    this.requests.push(request);

    // A harness may retry a refused request, which must not use up the steps that follow.
    if (agent.last && 'refusal' in agent.last) return agent.last;
    agent.last = await this.nextOutcome(agent, request);
    return agent.last;
  }

  private async nextOutcome(agent: Agent, request: ModelRequest): Promise<Outcome> {
    for (let next = agent.steps.shift(); next; next = agent.steps.shift()) {
      const result = typeof next === 'function' ? [await next(request)].flat() : await this.perform(next);
      if (!Array.isArray(result)) return result;
      agent.steps.unshift(...result);
    }
    // A subagent that is sent back, as for its brief, stands by its report.
    if (request.agent === 'subagent' && agent.last && 'text' in agent.last) return agent.last;
    return { text: request.agent === 'side' ? SIDE_REPLY : LAST_WORDS };
  }

  private async perform(action: Action): Promise<Outcome | Step[]> {
    switch (action.kind) {
      case 'say':
      case 'call':
        return action;
      case 'fail':
        return { refusal: action.message, how: action.how };
      case 'interrupt':
        this.host.interrupt();
        return { silence: true };
      case 'steer':
        await (this.host.steer?.(action.text) ??
          Promise.reject(new Error('This driver cannot steer a turn.')));
        return [];
      case 'ask':
        this.answer = action.answer;
        break;
      case 'delegate':
        this.delegated.push({
          role: action.role,
          prompt: action.prompt,
          steps: [...action.steps],
          previous: [],
        });
        break;
    }
    return this.host.translate(action);
  }

  private findAgent(sender: Sender, passages: Passage[]): Agent {
    if (sender.agent !== 'subagent') return sender.agent === 'main' ? this.main : { steps: [], previous: [] };
    const known = this.subagents.get(sender.id);
    // Where a harness gives subagents no id, two with the same task differ only by having spoken or not.
    if (known && passages.some(({ from }) => from === 'model')) return known;
    const task = this.delegated.findLast(({ prompt }) => passages.some(({ text }) => text.includes(prompt)));
    this.delegated = this.delegated.filter((other) => other !== task);
    const agent = task ?? known ?? { steps: [], previous: [] };
    this.subagents.set(sender.id, agent);
    return agent;
  }
}
