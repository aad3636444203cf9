import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, type Command, node } from './measure.ts';

/** The ones that rulesync is asked for too. */
export const FOUR_HARNESSES = ['--harness', 'claude-code,codex,deepseek-harness,kimi'];

/** Of the `count` skills in `cwd/sources`. */
export function coldBuild(cwd: string, sources: string, count: number): Command {
  const out = join(cwd, 'dist');
  // A bundle also gets `cancel`, and the built-in skills that these name.
  const isWhole = (id: string): boolean => readdirSync(join(out, id, 'skills')).length >= count;
  return {
    ...node(cwd, CLI, 'build', sources, ...FOUR_HARNESSES),
    before: () => rmSync(out, { recursive: true, force: true }),
    didWork: () => readdirSync(out).filter(isWhole).length === 4,
  };
}
