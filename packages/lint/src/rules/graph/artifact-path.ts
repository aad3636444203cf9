import { posix } from 'node:path';
import { suggest } from '@omk-skills/compiler/diagnostics';
import { skill } from '../../example.ts';
import { eachSkill } from '../../model/each.ts';
import type { Path } from '../../model/finding.ts';
import { atValue } from '../../model/places.ts';
import type { Rule } from '../../rule.ts';

const PLACEHOLDERS = ['{slug}', '{timestamp}'];

export const artifactPath: Rule = {
  id: 'artifact-path',
  severity: 'error',
  summary:
    "A `handoff`, an artifact's path or an entry of `reads` has an unknown placeholder, names no file, or leads outside the project.",
  hint: "Give a file's path from the project's root, such as .omk/plans/{slug}.md.",
  bad: skill({ keys: ['handoff: ../reports/{date}.md'] }),
  good: skill({ keys: ['handoff: .omk/reports/{timestamp}.md'] }),
  check: eachSkill(function* (source) {
    const { handoff, workflow } = source.frontmatter;
    const paths: [string | undefined, Path][] = [[handoff, ['handoff']]];
    for (const [name, { path }] of Object.entries(workflow?.artifacts ?? {}))
      paths.push([path, ['workflow', 'artifacts', name, 'path']]);
    for (const [index, path] of (workflow?.reads ?? []).entries())
      paths.push([path, ['workflow', 'reads', index]]);

    for (const [path, where] of paths) {
      if (path === undefined) continue;
      const at = atValue(source, ...where);
      for (const [placeholder] of path.matchAll(/\$?\{+[^{}]*\}*|\}/g)) {
        if (!PLACEHOLDERS.includes(placeholder))
          yield {
            at,
            message: `There is no placeholder \`${placeholder}\`.`,
            hint: suggest(placeholder, PLACEHOLDERS),
          };
      }
      const normal = posix.normalize(path.replaceAll('\\', '/'));
      if (/^(?:\/|~|\$\w|[A-Za-z]:|\.\.(?:\/|$))/.test(normal))
        yield { at, message: `\`${path}\` is outside the project.` };
      else if (normal === '.' || normal.endsWith('/'))
        yield { at, message: `\`${path}\` is a folder, not a file.` };
    }
  }),
};
