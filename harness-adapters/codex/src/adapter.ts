import { type Adapter, jsonFile, type Loss } from '@omk-skills/adapter-kit/build';
import { stringify } from 'smol-toml';
import { capabilities, NO_EDITS, ROLE_PREFIX, roleInWords } from './capabilities.ts';
import { hookGroups } from './hooks.ts';
import { withInvocationPolicy } from './invocation-policy.ts';
import { packCode } from './pack-code.ts';

const EFFORTS = { fast: 'low', standard: 'medium', deep: 'high' };

export const adapter: Adapter = {
  id: 'codex',
  title: 'Codex',
  testedVersion: '0.177.4',
  capabilities,
  packCode,
  wording: {
    skill: (name) => `the \`${name}\` skill`,
    role: roleInWords,
    runtime: 'node "<the folder of this SKILL.md>/../../omk.cjs"',
  },
  emitSkillFiles: withInvocationPolicy,
  emitRole: ({ frontmatter: { name, description, tools, model: tier }, prompt, model }) => {
    const mayEdit = !tools || tools.includes('edit');
    const role = {
      name: ROLE_PREFIX + name,
      description,
      developer_instructions: mayEdit ? prompt : `${prompt}\n${NO_EDITS}\n`,
      ...(model ? { model } : {}),
      ...(tier ? { model_reasoning_effort: EFFORTS[tier] } : {}),
      // Parsed but not enforced in the tested version; stated for one that does.
      ...(mayEdit || tools.includes('shell') ? {} : { sandbox_mode: 'read-only' }),
    };
    const losses: Loss[] = tools
      ? [{ feature: 'tool limits', outcome: 'not enforced, except that a role without `edit` cannot patch' }]
      : [];
    return { file: { path: `agents/${role.name}.toml`, contents: `${stringify(role).trimEnd()}\n` }, losses };
  },
  // No plugin manifest: with one, Codex renames the skills and `$name` stops working.
  emitGlue: () => {
    const groups = hookGroups('node "${CODEX_HOME:-$HOME/.codex}/skills/omk/omk.cjs" hook');
    return [
      jsonFile('hooks.json', {
        hooks: Object.fromEntries(Object.entries(groups).map(([event, group]) => [event, [group]])),
      }),
    ];
  },
};
