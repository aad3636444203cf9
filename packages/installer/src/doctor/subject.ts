import type { Receipt } from '@omk-skills/schema';
import type { Layout, Place, Target } from '../target.ts';

/** One install under examination. */
export interface Subject extends Target {
  place: Place;
  layout: Layout;
  receipt: Receipt;
}

export function commandFor({ adapter, place }: Subject, verb: string): string {
  return `omk-skills ${verb} --harness ${adapter.id}${place.scope === 'project' ? ' --scope project' : ''}`;
}

/** Says how to install again, naming the packs, since a bare `install` brings only the built-in ones. */
export function reinstall(subject: Subject, packs = subject.receipt.requested.slice(0, 1)): string {
  return `\`${commandFor(subject, ['install', ...packs].join(' '))}\``;
}
