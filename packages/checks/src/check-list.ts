import type { Project } from '@omk-skills/project';
import { type Folder, refuse, staysInside } from '@omk-skills/project';
import type { Check, CheckConfig, Workflow } from '@omk-skills/schema';
import { anchored, fillSlug } from '@omk-skills/workflow';
import { type Discovery, discoverChecks, type Gaps, runsTests } from './discovery/discover.ts';

const DEFAULT_TIMEOUT_SECONDS = 1800;

/** What a list of checks leaves unproved. */
export interface CheckAssessment extends Gaps {
  runsTests: boolean;
}

const discovered = new WeakMap<Folder, Discovery>();

function discoverOnce(folder: Folder): Discovery {
  const discovery = discovered.get(folder) ?? discoverChecks(folder);
  discovered.set(folder, discovery);
  return discovery;
}

/** A user who lists the checks has chosen what to leave out, so then there are no gaps. */
export function assessChecks(project: Project, checks: Check[]): CheckAssessment {
  const { manifests = [], missingTools = [] } = project.config().verify ? {} : discoverOnce(project);
  return { manifests, missingTools, runsTests: checks.some((check) => runsTests(check, project)) };
}

/** The project's checks: those that its config lists, else those that its files suggest. */
export function listProjectChecks(project: Project, folder: Folder): Check[] {
  const configured = project
    .config()
    .verify?.map((check) => (typeof check === 'string' ? { run: check } : check));
  const names = new Set<string>();
  return (configured ?? discoverOnce(folder).checks).map((declared) => {
    const check = completeCheck(project, declared);
    const { name } = check;
    for (let count = 2; names.has(check.name); count++) check.name = `${name} ${count}`;
    names.add(check.name);
    return check;
  });
}

/** Adds the workflow's own. One of the same name in the config replaces it; one that was merely found does not. */
export function addOwnChecks(
  project: Project,
  checks: Check[],
  { checks: declared = [] }: Workflow,
  slug: string,
): Check[] {
  const isReplaced = (name: string): boolean =>
    project.config().verify !== undefined && checks.some((check) => check.name === name);
  const own = declared
    .filter(({ name }) => !isReplaced(name))
    .map(({ script, run = script ?? '', paths, ...rest }) => ({
      ...completeCheck(project, { ...rest, run, paths: paths && fillSlug(paths, slug) }),
      ...(script ? { script: true } : {}),
      own: true,
    }));
  const apart = (check: Check): Check =>
    own.some(({ name }) => name === check.name) ? { ...check, name: `project ${check.name}` } : check;
  return [...checks.map(apart), ...own];
}

function completeCheck(
  { root }: Project,
  { run, name = run, cwd = '.', paths, report, timeoutSeconds }: CheckConfig,
): Check {
  if (!staysInside(root, cwd)) refuse({ kind: 'check-outside', name, cwd });
  return {
    name,
    run,
    cwd,
    ...(paths ? { paths: paths.map(anchored) } : {}),
    ...(report ? { report } : {}),
    timeout_seconds: timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS,
  };
}
