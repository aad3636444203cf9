import type { OutputFile } from '@omk-skills/adapter-kit/build';
import type { HookManifest, RoleFrontmatter, ServerManifest, SkillFrontmatter } from '@omk-skills/schema';
import type { Yaml } from './read/yaml/read-yaml.ts';
import type { Partials, Template } from './template/parse.ts';

/** A markdown file with frontmatter. Offsets count from the start of `text`. */
export interface SourceDocument<Frontmatter> extends Omit<Yaml, 'value'> {
  frontmatter: Frontmatter;
  bodyOffset: number;
}

export interface SkillSource extends SourceDocument<SkillFrontmatter> {
  /** The name in the file, where the skill is built under another. */
  writtenName?: string;
  /** The body without its phase sections. */
  body: Template;
  sections: { phase: string; offset: number; end: number; body: Template }[];
  /** Paths are from the skill's folder. */
  supportFiles: OutputFile[];
}

export interface RoleSource extends SourceDocument<RoleFrontmatter> {
  body: Template;
}

export interface PackSource {
  name: string;
  version: string;
  dir: string;
  packageJson?: string;
  dependencies: Record<string, string>;
  skills: SkillSource[];
  roles: RoleSource[];
  partials: Partials;
  /** Those that could not be read, so that a reference to one is not reported as well. */
  unreadable: { skills: string[]; roles: string[] };
  /** Its MCP servers, hooks and instructions, if it has any. */
  code?: CodeSource;
  /** Where the importer gave it some of its skills and roles. */
  translation?: Translation;
}

/** A `root`, and the path of a file, count from the pack's folder. */
export interface CodeSource {
  /** `plugin` is the name of the plugin that brought it. */
  servers: (ServerManifest & { plugin: string })[];
  hooks: (HookManifest & { plugin: string })[];
  instructions: { plugin: string; text: string; body: Template }[];
  /** What the servers and hooks load. */
  files: OutputFile[];
  /** Every file that all this was read from. */
  sourceFiles: string[];
  /** What is left out, and why. `isFault` unless it is sound, and we have no use for it. */
  problems: { file: string; message: string; isFault: boolean }[];
}

export interface Translation {
  /** Whether a manifest or a package.json gave the pack its name, and not just its folder. */
  isNamed: boolean;
  /** Every file that it was made from. */
  files: string[];
  /** The names of the skills that were commands. */
  commands: string[];
  /** The names of each plugin's skills and roles. */
  plugins: Map<string, string[]>;
  /** What has another form now, and what is left out. Paths are from the pack's folder. */
  notes: { kind: 'changed' | 'lost' | 'failed'; path: string; line?: number; message: string }[];
  /** The same folder without the importer, which is what the locks of the first two releases describe. */
  untranslated: PackSource[];
}
