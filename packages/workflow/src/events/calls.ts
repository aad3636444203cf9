// A phase may call another skill. That gets a run of its own, which returns to its caller when it ends.

import type { Evidence, Run, Workflow } from '@omk-skills/schema';
import type { Draft } from '../draft.ts';
import { listArtifactsToPassOn } from '../evidence/artifacts.ts';
import { listNotes } from '../evidence/changes.ts';
import type { Judge, MachineCall } from '../machine.ts';
import { own } from '../own.ts';
import { takeFlags } from '../take-flags.ts';
import { computedFields, fieldValue, optionValue } from '../values.ts';
import type { Seed } from '../world.ts';
import { passDriverOn } from './driving.ts';
import { cancel } from './lifecycle.ts';
import { refuse } from './problem.ts';
import { joinChecks } from './verified.ts';

/** The called skill's run, which has not begun. */
export function createCallee(
  draft: Draft,
  calling: Judge,
  call: MachineCall,
  forPass?: Pick<Seed, 'task' | 'pass'>,
): Judge {
  const caller = calling.run;
  const { name = call.skill, workflow } = draft.world.findSkill(call.skill) ?? {};
  if (!workflow) refuse({ kind: 'callee-missing', skill: caller.skill, callee: call.skill });
  if (draft.chain(caller).some(({ skill }) => skill === name))
    refuse({ kind: 'callee-above', skill: caller.skill, callee: name });

  const shared = shareArtifacts(calling, workflow);
  const { session_id, unproven, prompt, task, language } = caller;
  const seed = {
    session_id,
    unproven,
    prompt,
    task,
    language,
    flags: takeFlags(call.args ?? '', workflow).flags,
    settings: passSettings(caller, call),
    fields: passFields(calling, call),
    artifacts: shared.paths,
    given: listArtifactsToPassOn(calling),
    data: passData(calling, call),
    pipeline: [],
    ...forPass,
  };
  const called = draft.edit(draft.world.prepareRun({ name, workflow: shared.workflow }, seed, caller));
  const callee = called.run;
  // A gate that compares a list with its counter could never open if only the list were carried on.
  for (const counter of called.machine.counters.keys()) {
    const carried = own(callee.fields, counter);
    if (Array.isArray(carried)) callee.counters[counter] = carried.length;
  }
  callee.evidence = withCheckEvidence(callee, caller);
  callee.checklists = caller.checklists;
  callee.remarks = structuredClone(caller.remarks);
  passDriverOn(caller, callee);
  caller.callee = callee.run_id;
  return called;
}

/** Where both skills declare an artifact of one name, the callee writes the caller's, with the headings of both. */
function shareArtifacts(
  { run, machine }: Judge,
  workflow: Workflow,
): { workflow: Workflow; paths: Run['artifacts'] } {
  const artifacts = { ...workflow.artifacts };
  const paths: Run['artifacts'] = {};
  for (const [name, path] of Object.entries(run.artifacts)) {
    const declared = own(artifacts, name);
    if (!declared) continue;
    const headings = [...(declared.headings ?? []), ...(machine.artifacts[name]?.headings ?? [])];
    artifacts[name] = { ...declared, headings: [...new Set(headings)] };
    paths[name] = path;
  }
  return { workflow: { ...workflow, artifacts }, paths };
}

function passSettings(caller: Run, { settings = {} }: MachineCall): Run['settings'] {
  const passed: Run['settings'] = {};
  for (const [key, source] of Object.entries(settings)) {
    const value = typeof source === 'object' ? optionValue(caller, source) : source;
    if (value !== undefined) passed[key] = value;
  }
  return passed;
}

function passFields(calling: Judge, { fields = [] }: MachineCall): Run['fields'] {
  const values = fields.map((name) => [name, structuredClone(fieldValue(calling, name))]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

function passData(calling: Judge, { data }: MachineCall): Run['data'] {
  const passed: Run['data'] = [];
  for (const { label, when, artifact = '', section, field } of data) {
    if (!calling.areMet(when)) continue;
    const value = field ? fieldValue(calling, field) : quoteArtifact(calling, artifact, section);
    if (value !== undefined)
      passed.push({ label, text: typeof value === 'string' ? value : JSON.stringify(value) });
  }
  return passed;
}

function quoteArtifact({ run, facts }: Judge, name: string, section: string | undefined): string | undefined {
  const path = own(run.artifacts, name) ?? own(run.given, name);
  return path && (section ? facts.section(path, section) : facts.read(path));
}

/** What is known of the checks and the files holds for the whole piece of work, but a result only for the same command, and a script is each skill's own. */
function withCheckEvidence(to: Run, from: Run): Evidence {
  const copy = structuredClone(from.evidence);
  const { checks, baseline, byproducts, waivers, passed, verifications, cleared, excused } = copy;
  const results = checks.filter((result) =>
    to.checks.some(({ name, run, script }) => name === result.name && run === result.run && !script),
  );
  const measured = Object.entries(copy.baseline_values ?? {}).filter(([check]) =>
    results.some(({ name }) => name === check),
  );
  const kept = to.evidence.checks.filter((old) => !results.some(({ name }) => name === old.name));
  return {
    ...to.evidence,
    checks: [...kept, ...results],
    baseline,
    baseline_values: { ...Object.fromEntries(measured), ...to.evidence.baseline_values },
    byproducts,
    waivers,
    passed,
    verifications,
    cleared,
    excused,
    histories: copy.histories,
    inherited: copy.inherited,
    partial_trees: copy.partial_trees,
    set_aside: copy.set_aside,
  };
}

/** Hands what an ended run has found to its caller. Gives back the caller, if there is one. */
export function returnToCaller(draft: Draft, called: Judge): Run | undefined {
  const callee = called.run;
  const stored = draft.findRun(callee.caller);
  if (!stored) return undefined;
  const calling = draft.edit(stored);
  const caller = calling.run;
  const { skill, fields, status, phase, run_id, worktree } = callee;
  const projectChecks = callee.checks.filter((check) => !check.own);
  joinChecks(calling, projectChecks);
  caller.returned[skill] = { ...fields, ...computedFields(called), status, phase, run_id };
  const { verifications, baseline_values } = caller.evidence;
  caller.given = listArtifactsToPassOn(called);
  caller.evidence = withCheckEvidence(caller, callee);
  // A pass has only its own of these, and what it measured first may be later than the start of the work.
  if (callee.pass) {
    caller.evidence.verifications = mergeLatest(verifications, callee.evidence.verifications);
    caller.evidence.baseline_values = baseline_values;
  }
  excuseNotes(called, caller);
  caller.unproven = [...callee.unproven];
  if (worktree?.path !== caller.worktree?.path)
    caller.worktree = worktree && { ...worktree, step: caller.history.length };
  delete caller.callee;
  return caller;
}

function mergeLatest(
  earlier: Evidence['verifications'] = [],
  theirs: Evidence['verifications'] = [],
): Evidence['verifications'] {
  const latest = theirs.at(-1);
  return latest && latest.at !== earlier.at(-1)?.at ? [...earlier, latest] : earlier;
}

/** `artifactsDir` may have put the called skill's notes among the project's files. */
function excuseNotes(called: Judge, { evidence }: Run): void {
  const { facts } = called;
  const paths = listNotes(called.run).filter((path) => !path.startsWith('.omk/'));
  if (paths.length > 0)
    evidence.excused = [...(evidence.excused ?? []), { paths, tree: facts.snapshot(), at: facts.now }];
}

/** For a run that leaves its phase before the skill that it called has returned. */
export function cancelCallees(draft: Draft, caller: Run): void {
  if (!caller.callee) return;
  for (const judge of draft.editChain(caller)) {
    if (judge.run === caller) break;
    cancel(judge);
  }
  delete caller.callee;
}
