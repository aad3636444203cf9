import type { SkillSource } from '@omk-skills/compiler';
import { suggest } from '@omk-skills/compiler/diagnostics';
import { MAX_ITERATIONS, MEASURED_FACTS, type Reference, RUN_FACTS } from '@omk-skills/workflow';
import { gatedSkill } from '../../example.ts';
import { eachWorkflow } from '../../model/each.ts';
import { fieldAlternatives } from '../../model/fields.ts';
import { listGateNames } from '../../model/gates.ts';
import { atKey, atValue } from '../../model/places.ts';
import type { Project } from '../../model/project.ts';
import { onlySkill } from '../../model/project.ts';
import { listCalls, listHandoffs } from '../../model/references.ts';
import type { Rule } from '../../rule.ts';

const parts = { declares: ['state: { properties: { score: { type: number } } }'] };
/** What a called skill returns besides its own fields. */
const RETURNED = ['status', 'phase', 'run_id'];

export const undeclared: Rule = {
  id: 'undeclared',
  severity: 'error',
  summary:
    'A workflow uses a counter, a flag, a setting, an artifact or a field that it does not declare. The fields of a called skill stand under its name.',
  hint: 'Declare it in the workflow, under `counters`, `flags`, `settings`, `artifacts`, `checks` or `state.properties`.',
  bad: gatedSkill('{ field: scor, min: 8 }', parts),
  good: gatedSkill('{ field: score, min: 8 }', parts),
  check: eachWorkflow(function* (_, source, project) {
    for (const use of listGateNames(source, 'counter', 'flag', 'setting', 'artifact', 'field')) {
      const { kind, name, path } = use;
      const known = kind === 'field' ? knownFields(name, source, project) : knownNames(use, source, project);
      if (!known || known.includes(name)) continue;
      const at = path.at(-2) === 'weights' ? atKey(source, ...path) : atValue(source, ...path);
      yield { at, message: `The ${kind} \`${name}\` is not declared.`, hint: suggest(name, known) };
    }
  }),
};

function knownFields(field: string, source: SkillSource, project: Project): string[] | undefined {
  const [head = '', ...rest] = field.split('.');
  if (head === 'run' && MEASURED_FACTS.some((fact) => fact === rest[0])) return knownMeasures(rest, source);
  if (head === 'run')
    return RUN_FACTS.some((fact) => fact === rest[0])
      ? undefined
      : [...RUN_FACTS, ...MEASURED_FACTS].map((fact) => `run.${fact}`);
  const isCalled = listCalls(source).some(
    ({ name }) => (onlySkill(project, name)?.frontmatter.name ?? name) === head,
  );
  const { workflow } = (isCalled ? onlySkill(project, head) : source)?.frontmatter ?? {};
  if (!workflow) return undefined;
  if (!isCalled) return fieldAlternatives(workflow, field);
  const theirs = rest.length > 0 ? fieldAlternatives(workflow, rest.join('.')) : undefined;
  return theirs && [...theirs, ...RETURNED].map((name) => `${head}.${name}`);
}

/** What a check writes is known only when it runs, so only the check's name can be wrong. */
function knownMeasures([fact, check, value]: string[], { frontmatter }: SkillSource): string[] | undefined {
  const names = (frontmatter.workflow?.checks ?? []).map(({ name }) => name);
  if (value !== undefined && names.some((name) => name === check)) return undefined;
  return names.map((name) => `run.${fact}.${name}.${value ?? '<name>'}`);
}

function knownNames({ kind, path }: Reference, source: SkillSource, project: Project): string[] {
  const { counters = {}, flags = {}, settings = {} } = source.frontmatter.workflow ?? {};
  if (kind === 'counter') return Object.keys(counters);
  if (kind === 'flag') return [...Object.keys(flags), MAX_ITERATIONS];
  if (kind === 'setting') return Object.keys(settings);
  if (path.at(-3) !== 'data' && path.at(-1) !== 'each') return listArtifacts(source);
  // A call may also pass on what an earlier skill handed over, or an earlier call returned.
  const called = listCalls(source).flatMap(({ name }) => onlySkill(project, name) ?? []);
  const earlier = project.skills.filter((other) =>
    listHandoffs(other).some(({ name }) => onlySkill(project, name) === source),
  );
  const given = listGateNames(source, 'given').map(({ name }) => name);
  return [...new Set([...[source, ...called, ...earlier].flatMap(listArtifacts), ...given])];
}

function listArtifacts({ frontmatter: { workflow, handoff } }: SkillSource): string[] {
  const artifacts = workflow?.artifacts ?? {};
  // The handoff is an artifact under that name, unless a declared one has its path.
  const isNamed = !handoff || Object.values(artifacts).some(({ path = handoff }) => path === handoff);
  return [...Object.keys(artifacts), ...(isNamed ? [] : ['handoff'])];
}
