import type { PackCode } from '@omk-skills/bundle';
import type { Degradation, RoleFrontmatter, RoleManifest, SkillFrontmatter } from '@omk-skills/schema';
import type { OutputFile } from './output-file.ts';
import type { PackCodeSupport } from './pack-code.ts';

/** What `{{tool "…"}}` can name. */
export const TOOLS = [
  'ask-user',
  'shell',
  'read',
  'write',
  'edit',
  'search',
  'web-search',
  'web-fetch',
  'todo',
  'subagent',
  'goal',
] as const;
export type Tool = (typeof TOOLS)[number];

/** What `{{#can "…"}}` can ask about. */
export const FEATURES = [
  'subagents',
  'parallel-subagents',
  'teams',
  'workflows',
  'goals',
  'ask-user',
  'web-search',
] as const;
export type Feature = (typeof FEATURES)[number];

export interface ToolSupport {
  /** The harness's own names for it. Empty when it has no such tool. */
  names: string[];
  /** A noun phrase for what to use when the tool is absent, always or in some modes. */
  fallback?: string;
}

/** Text in a skill's body that the harness would replace or execute. */
export interface Substitution {
  pattern: RegExp;
  effect: string;
}

export interface Capabilities {
  features: Record<Feature, boolean>;
  tools: Record<Tool, ToolSupport>;
  /** Frontmatter keys passed on, beyond those of the Agent Skills specification. */
  skillKeys: string[];
  /** The one of those that names a role, and what the harness puts before the names of ours. */
  roleKey?: { key: string; prefix: string };
  substitutions: Substitution[];
  /** Each `${NAME}` in a skill's body that the harness fills in. */
  variables?: string[];
  /** What the harness replaces with the user's arguments, if it does that at all. */
  argumentsPlaceholder?: string;
  /** Names that a built-in command or skill owns. */
  reservedNames: string[];
  /** In characters: where one description is cut, and where the whole listing is. */
  limits: { description: number; listing?: number; body?: number };
}

/** How a skill's text speaks of things in this harness. */
export interface Wording {
  skill(name: string): string;
  role(name: string): string;
  /** The start of a shell command that runs omk.cjs, as a relocatable SKILL.md can spell it. */
  runtime: string;
  /** The whole body of a SKILL.md whose real text is in `fileName`, out of reach of substitutions. */
  pointer?(fileName: string): string;
  /** Where there are no hooks: what a workflow tells the model of that. */
  withoutHooks?: string;
}

export interface RenderedRole {
  frontmatter: RoleFrontmatter;
  prompt: string;
  /** The harness's name of the model that the user chose for it. */
  model?: string;
}

export type Loss = Omit<Degradation, 'subject'>;

/** Everything that the compiler needs to know of a harness. */
/** As Claude Code's plugin.json and npm's package.json both take it. */
export interface PluginAbout {
  description: string;
  author?: { name: string; email?: string; url?: string };
  license?: string;
  homepage?: string;
  repository?: string;
}

export interface Adapter {
  id: string;
  title: string;
  testedVersion: string;
  capabilities: Capabilities;
  wording: Wording;
  /** Without it, a pack's servers, hooks and instructions are left out. */
  packCode?: PackCodeSupport;
  /** A skill's own files with whatever the harness reads from a file, and not from the frontmatter. */
  emitSkillFiles?(
    frontmatter: SkillFrontmatter,
    files: OutputFile[],
  ): { files: OutputFile[]; losses: Loss[] };
  emitRole(role: RenderedRole): { file: OutputFile; losses: Loss[] };
  /** Where `wording` holds the plugin's name: a compiled text of the plugin `from`, as the plugin `to` needs it. */
  respell?(text: string, from: string, to: string): string;
  /** The manifests and hook entries that make the harness load the bundle. */
  emitGlue(bundle: {
    name: string;
    version: string;
    about: PluginAbout;
    roles: RoleManifest[];
    code: PackCode;
  }): OutputFile[];
}
