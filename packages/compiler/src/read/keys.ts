import { basename, dirname } from 'node:path';
import roleSchema from '@omk-skills/schema/schemas/role.schema.json';
import skillSchema from '@omk-skills/schema/schemas/skill.schema.json';
import { validateRole, validateSkill } from '@omk-skills/schema/validators';
import type { Diagnostic, Edit } from '../diagnostic.ts';
import { asName } from './suggest.ts';
import { setAsideForeignTriggers } from './triggers.ts';
import { conform } from './yaml/conform.ts';
import type { Yaml } from './yaml/read-yaml.ts';
import type { SchemaProblem } from './yaml/schema-errors.ts';

export const SKILL_KEYS = Object.keys(skillSchema.properties);
export const ROLE_KEYS = Object.keys(roleSchema.properties);

/** Only passed on to the harnesses, so a wrong type here breaks nothing of ours. */
const PASSED_ON = ['license', 'compatibility', 'metadata', 'allowed-tools'];
/** Without one of these, other checks of the file would report faults that are not there. */
const ESSENTIAL = ['name', 'workflow', 'handoff', 'next-skill'];

/** Brings the frontmatter into the schema's shape and reports the rest. True if the file can be checked further. */
export type KeyCheck = (yaml: Yaml, diagnostics: Diagnostic[]) => boolean;

export const checkSkillKeys: KeyCheck = (yaml, diagnostics) => {
  setAsideForeignTriggers(yaml, diagnostics);
  const problems = conform(yaml, skillSchema, validateSkill, diagnostics);
  return report(yaml, problems, basename(dirname(yaml.file)), diagnostics);
};

export const checkRoleKeys: KeyCheck = (yaml, diagnostics) =>
  report(yaml, conform(yaml, roleSchema, validateRole, diagnostics), basename(yaml.file, '.md'), diagnostics);

function report(
  yaml: Yaml,
  problems: SchemaProblem[],
  nameByPath: string,
  diagnostics: Diagnostic[],
): boolean {
  const invalid = new Set<string>();
  for (const { path, part, keyword, message, hint } of problems) {
    const [key = 'description'] = path;
    const found = { file: yaml.file, ...yaml.locate(path, part), message, hint };
    if (keyword === 'maxLength' && ['description', 'compatibility'].includes(key))
      diagnostics.push({ ...found, rule: 'spec-limit', severity: 'warning' });
    else if (PASSED_ON.includes(key)) diagnostics.push({ ...found, rule: 'spec-type', severity: 'warning' });
    else {
      const isAboutName = key === 'name' || message.startsWith('`name`');
      diagnostics.push({
        ...found,
        rule: 'schema',
        severity: 'error',
        fix: isAboutName ? nameFix(yaml, nameByPath) : undefined,
      });
      invalid.add(isAboutName ? 'name' : key);
    }
  }
  if (ESSENTIAL.some((key) => invalid.has(key))) return false;
  for (const key of invalid) delete yaml.value[key];
  yaml.value.description ??= '';
  return true;
}

/** Offered when the name is left out, or is the one in the path in another spelling or behind a prefix. */
function nameFix(yaml: Yaml, nameByPath: string): Edit[] | undefined {
  const { name } = yaml.value;
  if (asName(nameByPath) !== nameByPath) return undefined;
  if (typeof name === 'string')
    return [name, name.replace(/^[\w-]+[:/]/, '')].map(asName).includes(nameByPath)
      ? [{ ...yaml.span(['name']), text: nameByPath }]
      : undefined;
  const { start, end } = yaml.span(['name'], 'key');
  return start === end && /^\w/.test(yaml.text.slice(start))
    ? [{ start, end, text: `name: ${nameByPath}\n` }]
    : undefined;
}
