import type { Plan, Run, Todo } from '@omk-skills/schema';
import { addCriteria, listPlans } from '@omk-skills/workflow';
import { readCriteria } from '../criteria.ts';
import type { RunReader } from '../reader.ts';

/**
 * How the plans among some files have fared, by the runs that wrote them. An approved one that the task names or that
 * was handed over binds the new run, and is kept as it was approved.
 */
export function findPlans(
  runs: RunReader,
  { task, given }: Pick<Run, 'task' | 'given'>,
  onHand: string[],
): Plan[] {
  const isMeant = (path: string): boolean => Object.values(given).includes(path) || task.includes(path);
  const isConcerned = (path: string): boolean => isMeant(path) || onHand.includes(path);
  const plans = new Map<string, Plan>();
  for (const listing of runs.list()) {
    const isAuthor = Object.values(listing.artifacts ?? {}).some(isConcerned);
    const author = isAuthor && runs.canRead(listing) && runs.find(listing.run_id);
    if (!author) continue;
    const written = runs.judge(author);
    for (const plan of listPlans(written).filter(({ path }) => isConcerned(path) && !plans.has(path))) {
      const binds = plan.status === 'approved' && isMeant(plan.path);
      plans.set(plan.path, binds ? { ...plan, text: written.facts.read(plan.path) } : plan);
    }
  }
  return [...plans.values()];
}

export function criteriaAsTodos(plans: Plan[]): Todo[] {
  return plans.reduce<Todo[]>(
    (todos, { path, text = '' }) => addCriteria(todos, readCriteria(text), path),
    [],
  );
}
