import type { Finding, InstallContext, Layout, Target } from '@omk-skills/adapter-kit/install';
import type { Receipt } from '@omk-skills/schema';
import { CANCEL_PACK } from '../packs/resolve.ts';

export interface Report {
  /** What was checked and found right. */
  passed: string[];
  findings: Finding[];
}

/** One install under examination. */
export interface Subject extends Target {
  place: InstallContext;
  layout: Layout;
  receipt: Receipt;
}

export function formatCommand({ adapter, place }: Subject, verb: string): string {
  return `omk-skills ${verb} --harness ${adapter.id}${place.scope === 'project' ? ' --scope project' : ''}`;
}

/** Says how to install a pack again. Only a built-in one goes by name: npm's of that name may be a stranger's. */
export function reinstall(subject: Subject, owner?: string): string {
  const { requested } = subject.receipt;
  const name = owner && owner !== CANCEL_PACK ? owner : requested[0];
  return `\`${formatCommand(subject, `install ${name?.startsWith('@omk-skills/') ? name : `<where ${name} came from>`}`)}\``;
}
