// What a workflow's own checks are told of the run. The project's checks are told nothing.
import type { CheckResult, Run, WorkflowCheck } from '@omk-skills/schema';
import type { Judge } from '../machine.ts';

export interface CheckInput {
  variable: string;
  value: string;
  /** The value is a path from the project's root, and the file's text is an input too. */
  isFile?: boolean;
}

/** The workflow's entry for a check. It also holds for the check in the config that replaces it. */
export function findDeclaredCheck({ definition }: Run, name: string): WorkflowCheck | undefined {
  return definition.workflow.checks?.find((check) => check.name === name);
}

export function isJavaScript(script: string): boolean {
  return ['.js', '.mjs', '.cjs'].some((extension) => script.endsWith(extension));
}

export function nameVariable(kind: 'ARTIFACT' | 'FLAG' | 'SETTING', name: string): string {
  return `OMK_${kind}_${name.toUpperCase().replaceAll('-', '_')}`;
}

export function listCheckInputs({ task, flags, settings, given, artifacts }: Run): CheckInput[] {
  const list = (kind: Parameters<typeof nameVariable>[0], values: object): CheckInput[] =>
    Object.entries(values).map(([name, value]) => ({
      variable: nameVariable(kind, name),
      value: String(value),
      isFile: kind === 'ARTIFACT',
    }));
  return [
    { variable: 'OMK_TASK', value: task },
    ...list('FLAG', flags),
    ...list('SETTING', settings),
    ...list('ARTIFACT', { ...given, ...artifacts }),
  ];
}

export function digestCheckInputs({ run, facts }: Judge): NonNullable<CheckResult['inputs']> {
  return Object.fromEntries(
    listCheckInputs(run).map(({ variable, value, isFile }) => [
      variable,
      facts.digest(JSON.stringify([value, isFile && facts.read(value)])),
    ]),
  );
}

/** Those that differ from what a result was given: an artifact by its path, any other by its variable. */
export function listChangedInputs(judge: Judge, { inputs }: CheckResult): string[] {
  if (!inputs) return [];
  const now = digestCheckInputs(judge);
  return listCheckInputs(judge.run)
    .filter(({ variable }) => now[variable] !== inputs[variable])
    .map(({ variable, value, isFile }) => (isFile ? value : variable));
}
