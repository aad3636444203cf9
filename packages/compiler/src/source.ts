import type { RoleFrontmatter, SkillFrontmatter } from '@omk-skills/schema';
import type { Root } from 'mdast';
import type { Position } from './diagnostic.ts';
import type { OutputFile } from './output-file.ts';
import type { Template } from './template/parse.ts';

/** A markdown file with frontmatter. Offsets count from the start of `text`. */
export interface SourceDocument<Frontmatter> {
  file: string;
  text: string;
  frontmatter: Frontmatter;
  bodyOffset: number;
  /** Where a frontmatter value, or its key, stands; else its nearest ancestor. */
  locate(path: (string | number)[], part?: 'key' | 'value'): Position;
  /** Parsed on first use and only once: it is by far the slowest step of a build. */
  tree(): Root;
}

export interface SkillSource extends SourceDocument<SkillFrontmatter> {
  /** The body without its phase sections. */
  body: Template;
  sections: { phase: string; offset: number; body: Template }[];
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
  /** Those that could not be read, so that a reference to one is not reported as well. */
  unreadable: { skills: string[]; roles: string[] };
}
