import type { Language } from '../headless.ts';
import { en } from './en.ts';
import type { Phrases } from './phrases.ts';
import { zh } from './zh.ts';

const TABLES: Record<Language, Phrases> = { en, zh };

export const phrasesIn = (language: Language): Phrases => TABLES[language];
