import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { DriverDefinition, Session } from './definition.ts';
import type { Conversation, ConversationOptions, Driver, Sandbox, Turn } from './driver.ts';
import type { ModelRequest, Sender, WireRequest } from './model/request.ts';
import { Script } from './model/script.ts';
import { type ModelServer, type Outcome, serveModel } from './model/server.ts';
import { Program } from './program.ts';
import { standIn, translateAction } from './stand-in.ts';
import type { Step } from './steps.ts';

const DEFAULT_MAX_REQUESTS = 100;
const DEFAULT_TIMEOUT_MS = 120_000;

interface OpenTurn {
  firstRequest: number;
  shown: string[];
  approvals: string[];
  abort(error: unknown): void;
}

class ScriptedConversation implements Conversation {
  id: string | undefined;
  private readonly script: Script;
  private server?: ModelServer;
  private program?: Program;
  private session?: Session;
  private turn?: OpenTurn;

  constructor(
    private readonly harness: DriverDefinition,
    private readonly sandbox: Sandbox,
    private readonly options: ConversationOptions,
  ) {
    this.script = new Script({
      identify: (request) => this.identify(request),
      translate: (action) => translateAction(harness, sandbox, action),
      interrupt: () => this.session?.interrupt().catch((error) => this.turn?.abort(error)),
      steer: (text) => this.session?.steer?.(text),
    });
  }

  get requests(): ModelRequest[] {
    return this.script.requests;
  }

  prompt(text: string, steps: Step[] = []): Promise<Turn> {
    return this.play(steps, (session) => session.prompt(text));
  }

  async compact(): Promise<Turn> {
    const turn = await this.play([], (session) => session.compact());
    if (turn.sideRequests.length === 0) throw new Error(`${this.harness.id} did not compact: ${turn.shown}`);
    this.script.forgetContext();
    return turn;
  }

  async resume(): Promise<void> {
    await this.program?.stop(this.harness.stopSignal);
    this.program = undefined;
    this.session = undefined;
  }

  async close(): Promise<void> {
    await this.resume();
    this.server?.close();
    this.server = undefined;
  }

  private async play(steps: Step[], act: (session: Session) => Promise<void>): Promise<Turn> {
    if (this.turn) throw new Error('A turn is still running. Await it before the next prompt.');
    const { timeoutMs = DEFAULT_TIMEOUT_MS } = this.options;
    const turn: OpenTurn = { firstRequest: this.requests.length, shown: [], approvals: [], abort: () => {} };
    const aborted = new Promise<never>((_, reject) => {
      turn.abort = reject;
    });
    const timer = setTimeout(() => turn.abort(this.overrun(turn, `${timeoutMs} ms`)), timeoutMs);
    this.turn = turn;
    this.script.begin(steps);
    try {
      await Promise.race([this.connect().then(act), aborted]);
      await Promise.race([this.session?.settle?.(), aborted]);
      return this.report(turn);
    } catch (error) {
      await this.close();
      throw error;
    } finally {
      clearTimeout(timer);
      this.turn = undefined;
    }
  }

  private async connect(): Promise<Session> {
    if (this.session) return this.session;
    const { harness, sandbox, options } = this;
    const cwd = resolve(sandbox.project, options.folder ?? '.');
    await mkdir(cwd, { recursive: true });
    this.server ??= await serveModel(
      harness.wire,
      (request) => this.respond(request),
      (error) => this.turn?.abort(error),
    );
    this.session = await harness.launch({
      sandbox,
      options,
      cwd,
      modelUrl: this.server.url,
      resumeId: this.id,
      user: {
        see: (text) => this.turn?.shown.push(text),
        approve: (toolCall) => this.turn?.approvals.push(toolCall),
        answer: () => this.script.answer,
      },
      start: (args, env) => {
        this.program = new Program(harness.executable, args, { cwd, env: { ...sandbox.env, ...env } });
        return this.program;
      },
    });
    this.id = this.session.id;
    return this.session;
  }

  private async respond(request: WireRequest): Promise<Outcome> {
    await this.session?.settle?.();
    const { maxRequests = DEFAULT_MAX_REQUESTS } = this.options;
    if (!this.turn) return { refusal: 'No turn is running.' };
    if (this.requests.length - this.turn.firstRequest >= maxRequests) {
      throw this.overrun(this.turn, `${maxRequests} requests`);
    }
    return this.script.respond(request);
  }

  private identify(request: WireRequest): Sender {
    const opening = this.requests.slice(this.turn?.firstRequest).find(({ agent }) => agent === 'main');
    return this.harness.identify(request, { conversationId: this.id, opening });
  }

  private overrun(turn: OpenTurn, limit: string): Error {
    const { requests, shown } = this.report(turn);
    return new Error(
      [
        `The turn in ${this.harness.id} had not ended after ${limit}.`,
        `The model last received: ${requests.at(-1)?.newText.slice(-1000) ?? 'nothing'}`,
        `The user last saw: ${shown.slice(-1000) || 'nothing'}`,
      ].join('\n'),
    );
  }

  private report({ firstRequest, shown, approvals }: OpenTurn): Turn {
    return { ...this.script.since(firstRequest), shown: shown.join('\n'), approvals };
  }
}

export function defineDriver(harness: DriverDefinition): Driver {
  const { id, executable, minimumNode, can, slash } = harness;
  return {
    id,
    executable,
    minimumNode,
    can,
    slash,
    open: async (sandbox, options = {}) => new ScriptedConversation(harness, sandbox, options),
    standIn: (sandbox) => standIn(harness, sandbox),
  };
}
