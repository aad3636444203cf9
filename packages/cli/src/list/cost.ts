import type { Adapter } from '@omk-skills/adapter-kit/build';
import { skillPaths, splitCompiledSkill } from '@omk-skills/bundle';
import type { CompiledPack, SkillSource } from '@omk-skills/compiler';
import { listingEntry } from '@omk-skills/compiler/syntax';
import type { CompiledSkill } from '@omk-skills/schema';

export interface Size {
  characters: number;
  /** An estimate: each model has a tokenizer of its own. */
  tokens: number;
}

export interface Cost {
  /** Its entry in the harness's list of skills, which every conversation pays for. */
  listed: Size;
  /** Its whole text, phase sections too, which only a conversation that uses it pays for. */
  loaded: Size;
}

/** Measures what was compiled for the harness, not the source. */
export function createCostMeter(
  { files }: CompiledPack,
  { capabilities }: Adapter,
): (skill: SkillSource) => Cost {
  const byPath = new Map(files.map(({ path, contents }) => [path, contents]));
  const textAt = (path: string): string => Buffer.from(byPath.get(path) ?? '').toString();
  return ({ frontmatter }) => {
    const paths = skillPaths(frontmatter.name);
    const { sections = {} }: Partial<CompiledSkill> = JSON.parse(textAt(paths.compiled) || '{}');
    const { body } = splitCompiledSkill(textAt(paths.markdown));
    return {
      listed: measureText(listingEntry(frontmatter, capabilities)),
      loaded: measureText(body + textAt(paths.verbatim) + Object.values(sections).flat().join('')),
    };
  };
}

/** Four ASCII characters make a token, and so does any one other character. */
export function measureText(text: string): Size {
  const others = text.match(/\P{ASCII}/gu) ?? [];
  const ascii = text.length - others.join('').length;
  return { characters: ascii + others.length, tokens: Math.ceil(ascii / 4) + others.length };
}
