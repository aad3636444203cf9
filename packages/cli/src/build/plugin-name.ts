import type { Adapter } from '@omk-skills/adapter-kit/build';
import { MAIN_PLUGIN, NO_PACK_CODE, PROJECT_PLUGIN } from '@omk-skills/bundle';
import { asName } from '@omk-skills/compiler/diagnostics';
import { UserError } from '../user-error.ts';

/** It also goes into the names of tools, which a model's API limits. */
const MAX_LENGTH = 48;

export function assertPluginName(name: string): void {
  const nearest = asName(name).replace(/^[\d-]+/, '');
  if (name !== nearest || !name || name.length > MAX_LENGTH)
    throw new UserError(
      `"${name}" cannot name a plugin. Use up to ${MAX_LENGTH} lower-case letters, digits and single hyphens, with a letter first.`,
      2,
    );
  if ([PROJECT_PLUGIN, 'omk-skills'].includes(name))
    throw new UserError(`The name "${name}" is taken by omk-skills. Choose another.`, 2);
}

/** A harness with no plugins of its own has nowhere to put the name. */
export function showsPluginName({ emitGlue }: Adapter, name: string): boolean {
  const glueOf = (one: string): string =>
    JSON.stringify(
      emitGlue({ name: one, version: '', about: { description: '' }, roles: [], code: NO_PACK_CODE }),
    );
  return name === MAIN_PLUGIN || glueOf(name) !== glueOf(MAIN_PLUGIN);
}
