import { shown } from '../text/source.ts';
import type { FileTexts, Weakening } from '../types.ts';

export function checkChanged({ path }: FileTexts, texts: string[]): Weakening[] {
  return texts.map((text) => ({ path, kind: 'check-changed', text: shown(text) }));
}
