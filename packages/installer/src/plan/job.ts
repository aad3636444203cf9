import type { InstallContext, Layout, Target } from '@omk-skills/adapter-kit/install';
import type { Runtime } from '@omk-skills/compiler';
import type { PackManifest, PackOrigin } from '@omk-skills/schema';
import type { Hidden } from '../packs/clashes.ts';
import type { CodeReview } from '../packs/code.ts';
import type { OwnCheck } from '../packs/own-checks.ts';
import type { PackSources } from '../sources/pack-sources.ts';
import type { Plan } from './plan.ts';

export interface Job extends Target {
  place: InstallContext;
  runtime: Runtime;
  sources: PackSources;
  force: boolean;
  /** The user has said yes to whatever servers and hooks are new. */
  allowsCode?: boolean;
  /** The project's lock, which comes before what this harness's receipt says. */
  locked?: Record<string, PackOrigin>;
}

export interface HarnessPlan extends Plan, Target {
  place: InstallContext;
  layout: Layout;
  before: PackManifest[];
  after: PackManifest[];
  formerOrigins: Record<string, PackOrigin>;
  origins: Record<string, PackOrigin>;
  /** The packs that are wanted for their own sake. */
  requested: string[];
  /** The packs that were just read from their source. The others stay as they are. */
  fresh: string[];
  hidden: Hidden[];
  /** The project's packs came with a clone, and this plan lets them act. */
  gainsTrust: boolean;
  /** Those of the packs that change or gain trust, for the user to see first. */
  checks: OwnCheck[];
  code: CodeReview;
}
