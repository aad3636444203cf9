// An adapter gives data about its harness, and these put it into the user's language.
import type { Grants, HooksBlock, LogIn } from '@omk-skills/adapter-kit/headless';
import type { Language } from './language.ts';
import { runPhrases } from './phrases.ts';

export function explainGrants(grants: Grants, language: Language): string {
  const say = runPhrases(language).grants;
  if (grants.kind === 'allow-list') return say.allowList(grants.alsoCommand, grants.flag);
  return 'mode' in grants ? say[grants.kind](grants.mode) : say[grants.kind];
}

export function explainLogIn({ command, thenType, page, key }: LogIn, language: Language): string {
  const say = runPhrases(language).logIn;
  const parts = [say.run(command)];
  if (thenType) parts.push(say.thenType(thenType));
  if (page) parts.push(say.enterKey(page));
  if (key) parts.push(key === true ? say.orSetProvidersKey : say.orSet(key));
  return parts.join('') + say.fullStop;
}

export function explainHooksBlock(
  block: HooksBlock,
  { id, title, program }: { id: string; title: string; program: string },
  language: Language,
): string {
  const say = runPhrases(language).hooksBlocked;
  switch (block.cause) {
    case 'unapproved-hooks':
      return say.unapproved(title, program, block.review, block.flag);
    case 'untrusted-folder':
      return say.untrusted(title, program, block.flag);
    case 'disabled-by-flag':
      return say.disabled(title, block.flag);
    case 'no-project-hooks':
      return say.noProjectHooks(title, id);
  }
}
