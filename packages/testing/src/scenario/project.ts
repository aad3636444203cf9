import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { latestOfSkillFile, latestRunFile, RUNS_DIR } from '@omk-skills/project/paths';
import { readRuns } from '@omk-skills/runs';
import { isAwaited } from '@omk-skills/runs/review';
import type { Run } from '@omk-skills/schema';

const PLACEHOLDER = /<([a-z0-9]+(?:-[a-z0-9]+)*)>/g;

/** A file's text, with the final newline that some harnesses' tools always add. */
export function fileText(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value, null, 2);
  return text.endsWith('\n') ? text : `${text}\n`;
}

/** The scenario's project, as it is on disk at the moment of asking. */
export class Project {
  constructor(private readonly root: string) {}

  create(files: Record<string, unknown>): void {
    for (const [path, value] of Object.entries(files)) {
      const file = join(this.root, path);
      const text = fileText(value);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
    }
  }

  /** Empty for a folder. */
  read(path: string): string | undefined {
    const file = join(this.root, path);
    if (!existsSync(file)) return undefined;
    return statSync(file).isFile() ? readFileSync(file, 'utf8') : '';
  }

  /** Whether a gate of that conversation's run waits for the role's verdict. */
  awaitsVerdict(role: string, conversation = ''): boolean {
    const runs = readRuns(this.root);
    const run = runs.findCurrent(conversation);
    return run?.status === 'active' && isAwaited(runs, run, role, 'verdict');
  }

  latestRun(skill?: string): Run | undefined {
    const file = skill ? latestOfSkillFile(this.root, skill) : latestRunFile(this.root);
    return existsSync(file) ? readRun(file) : undefined;
  }

  /** A real harness's clock cannot be put forward, so the latest run's results are dated back. */
  ageChecks(minutes: number): void {
    const latest = this.latestRun();
    if (!latest?.evidence.checks.length) throw new Error('No check has a result yet. Run `verify` first.');
    const file = join(this.root, RUNS_DIR, `${latest.run_id}.json`);
    const run = readRun(file);
    for (const result of run.evidence.checks)
      result.at = new Date(Date.parse(result.at) - minutes * 60_000).toISOString();
    writeFileSync(file, JSON.stringify(run));
  }

  /** Replaces each `<name>` that names an artifact with its path. */
  expand(text: string): string {
    if (!text.includes('<')) return text;
    const paths = this.artifacts();
    return text.replace(PLACEHOLDER, (whole, name) => paths.get(name) ?? whole);
  }

  /** The same, where a name that is no artifact's can only be a slip. */
  locate(path: string): string {
    const located = this.expand(path);
    const [unknown] = located.match(PLACEHOLDER) ?? [];
    if (!unknown) return located;
    const known = [...this.artifacts().keys()].map((name) => `<${name}>`).join(', ');
    throw new Error(`No run has an artifact ${unknown}. So far there are: ${known || 'none'}.`);
  }

  /** Where runs share a name, the latest has its way. */
  private artifacts(): Map<string, string> {
    const dir = join(this.root, RUNS_DIR);
    const runs = (existsSync(dir) ? readdirSync(dir) : [])
      .filter((name) => name.endsWith('.json'))
      .map((name) => readRun(join(dir, name)))
      .sort((a, b) => Date.parse(a.activated_at) - Date.parse(b.activated_at));
    return new Map(
      [...runs, this.latestRun()].flatMap((run) => Object.entries({ ...run?.given, ...run?.artifacts })),
    );
  }
}

function readRun(file: string): Run {
  return JSON.parse(readFileSync(file, 'utf8'));
}
