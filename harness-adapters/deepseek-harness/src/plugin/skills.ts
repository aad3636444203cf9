import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { skillPaths, splitCompiledSkill } from '@omk-skills/schema';
import { host } from './bridge.ts';
import type { Harness } from './harness-api.ts';

export function registerSkills(harness: Harness): void {
  for (const name of readdirSync(join(host.bundleDir, 'skills'))) {
    const paths = skillPaths(name);
    const { frontmatter, body } = splitCompiledSkill(
      readFileSync(join(host.bundleDir, paths.markdown), 'utf8'),
    );
    // The compiler writes each of these keys on one line, as JSON.
    const key = (wanted: string): unknown =>
      JSON.parse(new RegExp(`^${wanted}: (.*)$`, 'm').exec(frontmatter)?.[1] ?? 'null');
    harness.skills.register({
      name,
      description: key('description'),
      source: 'runtime',
      content: body,
      resourceBase: { kind: 'directory', path: join(host.bundleDir, paths.dir) },
      invocation: {
        modelInvocable: key('disable-model-invocation') !== true,
        userInvocable: key('user-invocable') !== false,
      },
    });
  }
}
