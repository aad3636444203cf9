import { WEAKENING } from '../ecosystems/index.ts';
import { weakening as shell } from '../ecosystems/shell/weakening.ts';
import type { Language } from './rules.ts';

export const ECOSYSTEMS = WEAKENING;
export const LANGUAGES = ECOSYSTEMS.flatMap(({ language }) => language ?? []);
export const CONFIG_FILES = ECOSYSTEMS.flatMap(({ configs }) => configs ?? []);
export const SCRIPT_FILES = ECOSYSTEMS.flatMap(({ scripts }) => scripts ?? []);
export const SHELL = shell.language as Language;
