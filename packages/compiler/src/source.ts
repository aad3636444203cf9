import type { OutputFile } from '@omk-skills/adapter-kit/build';
import type { RoleFrontmatter, SkillFrontmatter } from '@omk-skills/schema';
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
  /** Where the importer gave it some of its skills and roles. */
  translation?: Translation;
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
