import type { Evidence, Run } from '@omk-skills/schema';
import {
  computedFields,
  fieldValue,
  type Judge,
  listNotes,
  type MachineCall,
  optionValue,
  own,
} from '@omk-skills/workflow';
import { artifactsToPassOn } from './artifacts.ts';
import { type Context, judge } from './context.ts';
import { createRun, hasWorkflow } from './create.ts';
import { chainOf, send } from './lifecycle.ts';
import { takeFlags } from './options.ts';
import { refuse } from './problem.ts';

/** The called skill's run. Where both declare an artifact of one name, it writes the caller's. */
export function createCallee(context: Context, caller: Run, call: MachineCall): Run {
  const skill = context.catalog.find(call.skill);
  if (!hasWorkflow(skill)) refuse({ kind: 'callee-missing', skill: caller.skill, callee: call.skill });
  if (chainOf(context, caller).some((run) => run.skill === skill.name))
    refuse({ kind: 'callee-above', skill: caller.skill, callee: skill.name });

  const calling = judge(context, caller);
  const declared = skill.workflow.artifacts ?? {};
  const shared = Object.entries(caller.artifacts).filter(([name]) => own(declared, name));
  const merged = shared.map(([name]) => {
    const both = [declared[name], calling.machine.artifacts[name]];
    return [name, { ...declared[name], headings: [...new Set(both.flatMap((one) => one?.headings ?? []))] }];
  });
  const settings = Object.entries(call.settings ?? {}).map(([key, value]) => [
    key,
    typeof value === 'object' ? optionValue(caller, value) : value,
  ]);
  const fields = (call.fields ?? []).map((name) => [name, structuredClone(fieldValue(calling, name))]);
  const { session_id, unproven, prompt, task, language } = caller;
  const callee = createRun(
    context,
    { ...skill, workflow: { ...skill.workflow, artifacts: { ...declared, ...Object.fromEntries(merged) } } },
    {
      ...{ session_id, unproven, prompt, task, language },
      flags: takeFlags(call.args ?? '', skill.workflow).flags,
      settings: Object.fromEntries(settings),
      fields: Object.fromEntries(fields.filter(([, value]) => value !== undefined)),
      artifacts: Object.fromEntries(shared),
      given: artifactsToPassOn(context, caller),
      data: dataFor(calling, call),
      pipeline: [],
    },
    caller,
  );
  // A gate that compares a list with its counter could never open if only the list were carried on.
  for (const name of Object.keys(skill.workflow.counters ?? {})) {
    const carried = own(callee.fields, name);
    if (Array.isArray(carried)) callee.counters[name] = carried.length;
  }
  callee.evidence = withCheckEvidence(callee, caller);
  caller.callee = callee.run_id;
  return callee;
}

/** What is known of the checks and the files holds for the whole piece of work, but a result only for the same command. */
function withCheckEvidence(to: Run, from: Run): Evidence {
  const { checks, baseline, byproducts, waivers, passed, verifications, cleared, excused } = structuredClone(
    from.evidence,
  );
  const results = checks.filter((result) =>
    to.checks.some(({ name, run }) => name === result.name && run === result.run),
  );
  const kept = to.evidence.checks.filter((old) => !results.some(({ name }) => name === old.name));
  return {
    ...to.evidence,
    checks: [...kept, ...results],
    baseline,
    byproducts,
    waivers,
    passed,
    verifications,
    cleared,
    excused,
  };
}

function dataFor(calling: Judge, { data }: MachineCall): Run['data'] {
  const { run, facts } = calling;
  const quote = (artifact: string, section: string | undefined): string | undefined => {
    const path = own(run.artifacts, artifact) ?? own(run.given, artifact);
    return path && (section ? facts.section(path, section) : facts.read(path));
  };
  return data
    .filter(({ when }) => calling.areMet(when))
    .flatMap(({ label, artifact = '', section, field }) => {
      const value = field ? fieldValue(calling, field) : quote(artifact, section);
      return value === undefined
        ? []
        : [{ label, text: typeof value === 'string' ? value : JSON.stringify(value) }];
    });
}

export function returnToCaller(context: Context, callee: Run, caller: Run): void {
  const { skill, fields, status, phase, run_id, worktree } = callee;
  const called = judge(context, callee);
  send(context, caller, { kind: 'checks-found', checks: callee.checks.filter((check) => !check.own) });
  caller.returned[skill] = { ...fields, ...computedFields(called), status, phase, run_id };
  caller.given = artifactsToPassOn(context, callee);
  caller.evidence = withCheckEvidence(caller, callee);
  // `artifactsDir` may have put the called skill's notes among the project's files.
  const paths = listNotes(called).filter((path) => !path.startsWith('.omk/'));
  if (paths.length > 0)
    caller.evidence.excused = [
      ...(caller.evidence.excused ?? []),
      { paths, tree: called.facts.snapshot(), at: context.now },
    ];
  caller.unproven = [...callee.unproven];
  if (worktree?.path !== caller.worktree?.path)
    caller.worktree = worktree && { ...worktree, step: caller.history.length };
  delete caller.callee;
}
