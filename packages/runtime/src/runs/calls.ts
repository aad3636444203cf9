import type { Call, Run } from '@omk-skills/schema';
import type { Context } from '../context.ts';
import { areMet } from '../machine/gates.ts';
import { computedFields, fieldValue, optionValue, own } from '../machine/values.ts';
import { sectionOf } from '../project/sections.ts';
import { Refusal } from '../refusal.ts';
import { artifactsToPassOn } from './artifacts.ts';
import { createRun, hasWorkflow } from './create.ts';
import { chainOf } from './lifecycle.ts';
import { takeFlags } from './options.ts';
import { scopeOf } from './scope.ts';

/** The called skill's run. Where both declare an artifact of one name, it writes the caller's. */
export function createCallee(context: Context, caller: Run, call: Call): Run {
  const skill = context.catalog.find(call.skill);
  if (!hasWorkflow(skill))
    throw new Refusal(
      `${caller.skill} calls ${call.skill}, which is not installed. Install its pack with \`omk-skills install\`.`,
    );
  if (chainOf(context, caller).some((run) => run.skill === skill.name))
    throw new Refusal(`${caller.skill} calls ${skill.name}, which is already running above it.`);

  const declared = skill.workflow.artifacts ?? {};
  const shared = Object.entries(caller.artifacts).filter(([name]) => own(declared, name));
  const merged = shared.map(([name]) => {
    const headings = [declared[name], caller.definition.workflow.artifacts?.[name]].flatMap(
      (artifact) => artifact?.headings ?? [],
    );
    return [name, { ...declared[name], headings: [...new Set(headings)] }];
  });
  const settings = Object.entries(call.settings ?? {}).map(([key, value]) => [
    key,
    typeof value === 'object' ? optionValue(caller, value) : value,
  ]);
  const fields = (call.fields ?? []).map((name) => [
    name,
    structuredClone(fieldValue(caller, name, areMet(scopeOf(context, caller)))),
  ]);
  const callee = createRun(
    context,
    { ...skill, workflow: { ...skill.workflow, artifacts: { ...declared, ...Object.fromEntries(merged) } } },
    {
      session_id: caller.session_id,
      unproven: caller.unproven,
      prompt: caller.prompt,
      task: caller.task,
      flags: takeFlags(call.args ?? '', skill.workflow).flags,
      settings: Object.fromEntries(settings),
      fields: Object.fromEntries(fields.filter(([, value]) => value !== undefined)),
      artifacts: Object.fromEntries(shared),
      given: artifactsToPassOn(context, caller),
      data: dataFor(context, caller, call),
      pipeline: [],
      caller: caller.run_id,
    },
  );
  // A gate that compares a list with its counter could never open if only the list were carried on.
  for (const name of Object.keys(skill.workflow.counters ?? {})) {
    const carried = own(callee.fields, name);
    if (Array.isArray(carried)) callee.counters[name] = carried.length;
  }
  // The checks, and what is known of them, are those of the whole piece of work.
  callee.checks = caller.checks;
  callee.start_tree = caller.start_tree;
  callee.evidence = { ...callee.evidence, ...checkEvidence(caller) };
  caller.callee = callee.run_id;
  return callee;
}

function checkEvidence({
  evidence: { checks, baseline, byproducts, waivers },
}: Run): Partial<Run['evidence']> {
  return structuredClone({ checks, baseline, byproducts, waivers });
}

function dataFor(context: Context, caller: Run, { data = [] }: Call): Run['data'] {
  const met = areMet(scopeOf(context, caller));
  return data
    .filter(({ when }) => met(when))
    .flatMap(({ label, artifact, section, field }) => {
      const path = artifact && (own(caller.artifacts, artifact) ?? own(caller.given, artifact));
      const whole = path && context.project.read(path);
      const value = field
        ? fieldValue(caller, field, met)
        : whole && section
          ? sectionOf(whole, section)
          : whole;
      return value === undefined
        ? []
        : [{ label, text: typeof value === 'string' ? value : JSON.stringify(value) }];
    });
}

export function returnToCaller(context: Context, callee: Run, caller: Run): void {
  const computed = computedFields(callee, areMet(scopeOf(context, callee)));
  caller.returned[callee.skill] = {
    ...callee.fields,
    ...computed,
    status: callee.status,
    phase: callee.phase,
    run_id: callee.run_id,
  };
  caller.given = artifactsToPassOn(context, callee);
  caller.evidence = { ...caller.evidence, ...checkEvidence(callee) };
  caller.unproven = [...callee.unproven];
  delete caller.callee;
}
