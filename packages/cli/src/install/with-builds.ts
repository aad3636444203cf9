import type { Target } from '@omk-skills/adapter-kit/install';
import type { Pack } from '@omk-skills/installer/sources';

/**
 * Of the harnesses found on the machine, those that the packs can go into. A build may be older than an adapter.
 * When it suits none, all are kept, for the install to refuse with the reason.
 */
export function withBuilds(targets: Target[], packs: Pack[]): Target[] {
  const lacking = ({ adapter }: Target): Pack | undefined => packs.find((pack) => pack.lacks?.(adapter));
  const served = targets.filter((target) => !lacking(target));
  if (served.length === 0) return targets;
  for (const target of targets.filter(lacking))
    console.error(
      `${target.adapter.title} is left out, as there is no build of ${lacking(target)?.name} for it. Install the pack from its source to have it there.`,
    );
  return served;
}
