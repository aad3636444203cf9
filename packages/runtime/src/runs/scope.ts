import type { Run } from '@omk-skills/schema';
import type { Context } from '../context.ts';
import type { Scope } from '../machine/scope.ts';
import { runtimeCommand } from '../messages/shell.ts';

export function scopeOf({ project, dialect, bundleDir }: Context, run: Run): Scope {
  return {
    run,
    project,
    command: (words) => `${runtimeCommand(bundleDir)} ${words} --run ${run.run_id}`,
    role: dialect.role,
    hooksRemedy: dialect.remedies?.hooks,
  };
}
