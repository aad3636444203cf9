import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Host } from '@omk-skills/adapter-kit';
import type {
  Conversation,
  ModelRequest,
  Outcome,
  Passage,
  Sandbox,
  Turn,
} from '@omk-skills/adapter-kit/driver';
import { Script, type Step, step, type ToolAction } from '@omk-skills/adapter-kit/driver';
import { Engine } from './engine.ts';

export const rolePath = (name: string): string => `roles/${name}.md`;

/** The loop of a harness, reduced to the events that the runtime hears. */
export class InProcessConversation implements Conversation {
  readonly id = randomUUID();
  private readonly engine: Engine;
  private readonly script = new Script({
    identify: ({ body }) => (body.subagent ? { agent: 'subagent', id: body.subagent } : { agent: 'main' }),
    translate: (action) => [step.call(action.kind, action)],
    interrupt: () => {},
  });
  private context: Passage[] = [];
  private isStarted = false;

  constructor(
    private readonly host: Host,
    private readonly sandbox: Sandbox,
  ) {
    this.engine = new Engine(host, sandbox, this.id);
  }

  get requests(): ModelRequest[] {
    return this.script.requests;
  }

  async prompt(text: string, steps: Step[] = []): Promise<Turn> {
    const first = this.requests.length;
    this.script.begin(steps);
    if (!this.isStarted) this.add('system', (await this.engine.report({ kind: 'session-start' })).context);
    this.isStarted = true;
    this.add('user', text);
    this.add('system', (await this.engine.report({ kind: 'prompt', text, loaded: [] })).context);
    while (await this.follow(await this.respond(this.context)));
    return this.turnSince(first);
  }

  async compact(): Promise<Turn> {
    this.context = [];
    this.script.forgetContext();
    this.add('system', (await this.engine.report({ kind: 'compacted' })).context);
    return this.turnSince(this.requests.length);
  }

  async resume(): Promise<void> {
    this.isStarted = false;
  }

  close(): Promise<void> {
    return this.resume();
  }

  /** Returns whether the turn goes on. */
  private async follow(outcome: Outcome): Promise<boolean> {
    if ('input' in outcome) this.add('tool', await this.use(outcome.input as ToolAction));
    if (!('text' in outcome)) return 'input' in outcome;
    const { hold } = await this.engine.report({ kind: 'stop', lastMessage: outcome.text });
    this.add('system', hold);
    return hold !== undefined;
  }

  private async use(action: ToolAction): Promise<string> {
    switch (action.kind) {
      case 'shell':
        return this.engine.shell(action.command);
      case 'write': {
        const file = resolve(this.sandbox.project, action.path);
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, action.content);
        return 'Written.';
      }
      case 'ask': {
        const answers = Object.values(action.answer).filter((words) => typeof words === 'string');
        await this.engine.report({ kind: 'answer', answers }, true);
        return answers.join();
      }
      case 'delegate':
        return this.delegate(action.role, action.prompt);
      default:
        throw new Error(`This step needs a real harness: ${JSON.stringify(action)}`);
    }
  }

  private async delegate(role: string, task: string): Promise<string> {
    const file = join(this.host.bundleDir, rolePath(role));
    if (!existsSync(file))
      return `There is no role "${role}" in the packs under test, or in those that they need.`;
    const id = randomUUID();
    const { context = '' } = await this.engine.report({ kind: 'subagent-start', id, role });
    const persona = readFileSync(file, 'utf8');
    const outcome = await this.respond(
      [
        { from: 'system', text: persona },
        { from: 'user', text: task },
        { from: 'system', text: context },
      ],
      id,
    );
    const report = 'text' in outcome ? outcome.text : '';
    await this.engine.report({ kind: 'subagent-stop', id, role, report });
    return report;
  }

  private respond(passages: Passage[], subagent?: string): Promise<Outcome> {
    return this.script.respond({ headers: {}, body: { subagent }, passages: [...passages], tools: [] });
  }

  private add(from: Passage['from'], text: string | undefined): void {
    if (text) this.context.push({ from, text });
  }

  private turnSince(firstRequest: number): Turn {
    return { ...this.script.since(firstRequest), shown: '', approvals: [] };
  }
}
