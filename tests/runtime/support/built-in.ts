import { join } from 'node:path';
import { dialect } from '@omk-skills/adapter-claude-code';
import { buildPack, REPO } from '../../support/cli.ts';
import { bundles, talk } from './bed.ts';

const built = join(bundles, 'built-in');
buildPack(join(REPO, 'skills'), built, '--harness', dialect.id);

/** One conversation with the built-in packs. */
export function talkWithBuiltIns(root: string, session = 'A') {
  const chat = talk(root, session, dialect, built);
  return {
    ...chat,
    /** Gives back the role's brief. */
    delegate(role: string, report: string) {
      const { context } = chat.send({ kind: 'subagent-start', id: role, role });
      chat.send({ kind: 'subagent-stop', id: role, role, report });
      return context;
    },
  };
}
