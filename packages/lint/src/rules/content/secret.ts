import { findSecrets } from '@omk-skills/text';
import { skill } from '../../example.ts';
import { atOffset } from '../../model/places.ts';
import { readNotices, shippedTexts } from '../../model/shipped-texts.ts';
import type { Rule } from '../../rule.ts';

const MAX_REPORTED = 100;

export const secret: Rule = {
  id: 'secret',
  severity: 'warning',
  summary:
    "A skill, one of its files or a plugin's config or script holds a private key, or a token in the form of a well-known service. Everyone who installs it gets that, and so does their model, so `pack` refuses it. Tests and their data are not searched.",
  hint: 'Revoke it, and read it from an environment variable.',
  bad: {
    ...skill(),
    'ship/push.sh': {
      shown: 'a script with a GitHub token in it',
      contents: () => `TOKEN=ghp_${'q7Zt4LmB9xKc'.repeat(3)}\n`,
    },
  },
  good: { ...skill(), 'ship/push.sh': 'TOKEN=$GITHUB_TOKEN\n' },
  *check(project) {
    const texts = [...shippedTexts(project), ...project.packs.flatMap(readNotices)];
    for (const source of texts.filter(({ isTest }) => !isTest))
      for (const { kind, offset } of findSecrets(source.text).slice(0, MAX_REPORTED))
        yield { at: atOffset(source, offset), message: `This looks like ${kind}.` };
  },
};
