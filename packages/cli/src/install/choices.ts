import { asName } from '@omk-skills/compiler/diagnostics';
import type { Choices } from '@omk-skills/installer';
import { UserError } from '../user-error.ts';

export interface ChoiceOptions {
  rename?: string[];
  skip?: string[];
  only?: string[];
  override?: boolean;
}

const MAX_NAME_LENGTH = 64;

export function readChoices({ rename = [], skip = [], only, override = false }: ChoiceOptions): Choices {
  const pairs = rename.map((pair): [string, string] => {
    const [from = '', to = '', ...rest] = pair.split('=').map((part) => part.trim());
    if (!from || !to || rest.length > 0) throw new UserError(`--rename takes FROM=TO, not "${pair}".`, 2);
    if (to !== asName(to) || to.length > MAX_NAME_LENGTH)
      throw new UserError(
        `"${to}" cannot name a skill or a role. Use up to ${MAX_NAME_LENGTH} lower-case letters, digits and single hyphens.`,
        2,
      );
    return [from, to];
  });
  if (only?.length === 0) throw new UserError('--only takes one name or more. --list shows them.', 2);
  return { rename: new Map(pairs), skip, only, isWhole: !only, override };
}
