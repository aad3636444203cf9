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
}
