import { skill } from '../../example.ts';
import { eachSkill } from '../../model/each.ts';
import { atValue } from '../../model/places.ts';
import { onlySkill } from '../../model/project.ts';
import { listHandoffs } from '../../model/references.ts';
import type { Rule } from '../../rule.ts';

const others = { ...skill({ name: 'deploy' }), ...skill({ name: 'announce' }) };
const pipeline = 'pipeline: [ship, deploy, announce]';

export const pipelineConflict: Rule = {
  id: 'pipeline-conflict',
  severity: 'error',
  summary: '`pipeline` and `next-skill` disagree on which skill follows this one.',
  hint: 'Make them agree, or list both skills under `next-skill`.',
  bad: { ...skill({ keys: [pipeline, 'next-skill: announce'] }), ...others },
  good: { ...skill({ keys: [pipeline, 'next-skill: deploy'] }), ...others },
  check: eachSkill(function* (source, project) {
    const { name, pipeline = [] } = source.frontmatter;
    const named = listHandoffs(source).map((next) => next.name);
    // An unknown name is another rule's finding.
    if (named.length === 0 || [...named, ...pipeline].some((one) => !onlySkill(project, one))) return;
    const realName = (one: string): string | undefined => onlySkill(project, one)?.frontmatter.name;
    const members = pipeline.map(realName);
    const followers = members.includes(name)
      ? members.filter((_, index) => members[index - 1] === name)
      : members;
    if (followers.length === 0 || named.some((one) => followers.includes(realName(one)))) return;
    yield {
      at: atValue(source, 'next-skill'),
      message: `The pipeline goes on with \`${followers[0]}\`, but \`next-skill\` says ${named.map((one) => `\`${one}\``).join(' or ')}.`,
    };
  }),
};
