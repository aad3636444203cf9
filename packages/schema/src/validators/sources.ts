import type { ValidateFunction } from 'ajv';
import validators from '../../generated/source-validators.cjs';
import type { RoleFrontmatter, SkillFrontmatter } from '../../generated/types.ts';

export const validateSkill = validators.skill as ValidateFunction<SkillFrontmatter>;
export const validateRole = validators.role as ValidateFunction<RoleFrontmatter>;
