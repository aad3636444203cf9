import { join } from 'node:path';
import type { Driver, Sandbox } from '@omk-skills/adapter-kit/driver';
import { writeFiles } from './files.ts';

const skill = '---\nname: greet\ndescription: Greets.\n---\nThe body of greet.\n';
const rolePrompt = 'You are the critic.';
const role = `---\nname: critic\ndescription: Reviews.\n---\n${rolePrompt}\n`;
const command = 'echo A word from the hook.';
const hooks = { hooks: { UserPromptSubmit: [{ hooks: [{ type: 'command', command }] }] } };

const nativePlugin = `export const inject = ['tools', 'subagents'];
export function apply(ctx) {
  const blocks = (text) => [{ type: 'text', text }];
  ctx.on('agent/created', ({ agent }) => {
    const source = { kind: 'plugin:omk' };
    agent.inject({ id: crypto.randomUUID(), role: 'user', content: blocks('A word from the hook.'), source });
  });
  ctx.tools.register({
    name: 'omk_role',
    description: 'Delegates.',
    parameters: { type: 'object' },
    output: { schema: { type: 'string' }, render: (_, text) => blocks(text) },
    async execute({ prompt }, { agent, signal }) {
      const request = { parent: agent, prompt: blocks('${rolePrompt} ' + prompt) };
      const run = await ctx.subagents.startActivation({ provider: 'spawn', label: 'critic', delivery: 'caller', signal, request });
      const { output } = await run.result;
      await run.dispose();
      return output[0].text;
    },
  });
}`;

const layouts = {
  'claude-code': () => ({
    '.claude/skills/omk/.claude-plugin/plugin.json': { name: 'omk' },
    '.claude/skills/omk/skills/greet/SKILL.md': skill,
    '.claude/skills/omk/agents/critic.md': role,
    '.claude/skills/omk/hooks/hooks.json': hooks,
  }),
  codex: () => ({
    '.codex/skills/omk/skills/greet/SKILL.md': skill,
    '.codex/agents/critic.toml': `name = "omk-critic"\ndescription = "Reviews."\ndeveloper_instructions = "${rolePrompt}"`,
    '.codex/hooks.json': hooks,
  }),
  kimi: (home) => ({
    'omk/kimi.plugin.json': {
      name: 'omk',
      skills: './skills/',
      hooks: [{ event: 'UserPromptSubmit', command }],
    },
    'omk/skills/greet/SKILL.md': skill,
    'omk/agents/critic.md': role,
    '.kimi-code/plugins/installed.json': {
      version: 1,
      plugins: [
        { id: 'omk', root: join(home, 'omk'), source: 'local-path', enabled: true, installedAt: new Date() },
      ],
    },
  }),
  'deepseek-harness': (home) => ({
    '.dsh/skills/greet/SKILL.md': skill,
    '.dsh/omk.mjs': nativePlugin,
    '.dsh/cordis.patch.yml': [{ insert: [{ id: 'omk', name: join(home, '.dsh/omk.mjs') }] }],
  }),
};

/** A skill, a role and a hook in the harness's own form, so that the drivers are tested without our product. */
export function installPlainPlugin(driver: Driver, { home }: Sandbox) {
  writeFiles(home, layouts[driver.id](home));
}
