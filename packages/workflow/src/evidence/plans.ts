import type { Judged, Plan } from '@omk-skills/schema';
import type { Judge } from '../machine.ts';
import { own } from '../own.ts';
import { listEditedPlans } from './judged.ts';

/** The artifacts of a run that it has somebody approve, and how each has fared. */
export function listPlans(judge: Judge): Plan[] {
  const { run, machine, facts } = judge;
  const named = machine.gates.flatMap(({ of }) => of ?? []);
  const names = named.length > 0 ? named : Object.keys(run.evidence.choice?.judged.artifacts ?? {});
  return [...new Set(names)].flatMap((name): Plan[] => {
    const path = own(run.artifacts, name);
    if (!path || facts.read(path) === undefined) return [];
    const judged = run.status === 'complete' ? findApproval(judge, name) : undefined;
    if (!judged) return [{ path, status: 'draft' }];
    return [{ path, status: listEditedPlans(judge, judged, [name]).length > 0 ? 'edited' : 'approved' }];
  });
}

/** The user's last choice about the artifact, or else the last verdict, if every reviewer's was an approval. */
function findApproval({ run, machine }: Judge, name: string): Judged | undefined {
  const { choice, reports, overruled = [] } = run.evidence;
  const about = machine.gates.filter(({ of }) => of === name);
  const asked = about.filter(({ kind }) => kind === 'user-chose').map(({ value }) => value);
  const chosen = run.history.findLast(({ chose, judged }) => judged && asked.includes(chose));
  if (choice && (about.length === 0 || asked.includes(choice.option))) return choice.judged;
  if (chosen) return chosen.judged;
  const verdicts = about
    .filter(({ kind }) => kind === 'role-approved')
    .map(({ value }) => {
      const report = reports.findLast(({ role }) => role === value);
      return report?.verdict === 'approve' ? report : overruled.findLast(({ role }) => role === value);
    });
  return verdicts.every(Boolean) ? verdicts.at(-1)?.judged : undefined;
}
