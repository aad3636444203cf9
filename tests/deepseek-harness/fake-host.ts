import { randomUUID } from 'node:crypto';

const MAX_CHILDREN = 8;

const TOOLS = ['read', 'grep', 'glob', 'write', 'edit', 'apply_patch', 'pwsh', 'web_search', 'web_fetch'];
const textIn = (messages) => messages.flatMap(({ content }) => content.map(({ text }) => text)).join('\n');

/**
 * DeepSeek Harness 0.2.3, as far as a plugin can tell, from upstream's source and upgrade guides. An error in a
 * listener reaches the caller, as it does there.
 */
export function fakeHost(cwd: string, { ignoresChildId = false } = {}) {
  const listeners = new Map();
  const tools = new Map();
  const agents = new Map();
  const emit = async (name, ...args) => {
    for (const listener of listeners.get(name) ?? []) await listener(...args);
  };
  const waterfall = (name, event, last) =>
    (listeners.get(name) ?? []).reduceRight((next, listener) => () => listener(event, next), last)();
  const logged = (messages) => {
    if (messages.some(({ source }) => source.kind === 'plugin'))
      throw new Error('format v4 message requires a producer-owned source kind');
    return textIn(messages);
  };

  async function createAgent(header = {}, { source = 'startup' } = {}) {
    const session = { header: { id: `session-${randomUUID()}`, cwd, ...header }, snapshotEvents: () => [] };
    const inbox = [];
    const agent = {
      id: session.header.id,
      session: Object.assign(session, { id: session.header.id }),
      systemPrompt: '',
      visibleTools: TOOLS,
      inject: (message) => inbox.push(message),
      steer: (message) => inbox.push(message),
      ctx: {
        get: (name) =>
          name === 'systemPrompt' ? { section: ({ text }) => (agent.systemPrompt += text) } : undefined,
        tools: {
          restrict({ allow }) {
            if (allow.some((name) => !TOOLS.includes(name))) throw new Error('unknown tool');
            agent.visibleTools = allow;
          },
        },
      },
      /** What the model receives for a prompt. */
      async prompt(text) {
        const messages = [
          ...inbox.splice(0),
          { content: [{ type: 'text', text }], source: { kind: 'user' } },
        ];
        const decision = await waterfall('agent/pre-step', { agent, messages, step: 1 }, async () => ({
          kind: 'enter',
          messages,
          startsRequestSeries: true,
        }));
        if (!decision.startsRequestSeries) throw new Error("A key of the step's decision was lost.");
        return logged(decision.messages);
      },
      /** What the model receives after this reply; empty when the turn ends. */
      async reply(text) {
        const data = { message: { content: [{ type: 'text', text }] } };
        await emit('session/event', session, { type: 'assistant/message', seq: 1, time: 0, data });
        await emit('agent/turn-stopping', { agent });
        return logged(inbox.splice(0));
      },
      async call(name, args = {}, signal = new AbortController().signal) {
        const call = { name, arguments: args, agent, signal };
        // The newest versions let a tool of the agent's own scope past `restrict`, so a hidden tool can be called.
        const decision = await waterfall('tools/pre-execute', call, async () => ({ kind: 'allow' }));
        if (decision.kind === 'deny') throw new Error(decision.reason);
        return tools.has(name) ? tools.get(name).execute(args, call) : 'done';
      },
    };
    agents.set(agent.id, agent);
    await emit('agent/created', { agent, source });
    return agent;
  }

  async function spawn(id, { parent, prompt }) {
    if (host.children >= MAX_CHILDREN)
      throw Object.assign(new Error('Full.'), { code: 'ACTIVATION_LIMIT_REACHED' });
    host.children++;
    const child = await createAgent({ id, origin: 'subagent', parentSession: parent.id });
    await emit('subagent/start', { id });
    let dispose: () => Promise<void>;
    const disposed = new Promise((resolve) => {
      dispose = async () => resolve({ output: [], stopReason: 'aborted' });
    });
    const finished = child
      .prompt(textIn([{ content: prompt }]))
      .then((task) => host.playChild(child, task))
      .then((text) => ({ output: [{ type: 'text', text }], stopReason: 'completed' }));
    const result = Promise.race([finished, disposed]).finally(() => {
      host.children--;
      return emit('subagent/end', { id });
    });
    return { id, childId: id, result, dispose };
  }

  const subagents = {
    startActivation(options) {
      if (options.agentPreset || options.delivery !== 'caller') throw new Error('Not for this host.');
      return spawn(ignoresChildId ? randomUUID() : options.childId, options);
    },
  };

  const host = {
    createAgent,
    emit,
    waterfall,
    children: 0,
    jobs: [],
    skills: [],
    playChild: async (_child, _task) => 'Done.',
    services: {
      agents,
      jobs: {
        list: (caller) => host.jobs.filter(({ owner }) => owner === caller),
      },
      workingDirectory: { get: () => cwd },
    },
    context: {
      on: (name, listener) => listeners.set(name, [...(listeners.get(name) ?? []), listener]),
      get: (name) => host.services[name],
      skills: { register: (skill) => host.skills.push(skill) },
      tools: {
        register: (tool) => tools.set(tool.name, tool),
        schemas: () => TOOLS.map((name) => ({ name })),
      },
      subagents,
    },
  };
  return host;
}
