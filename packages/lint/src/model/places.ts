import type { SourceDocument } from '@omk-skills/compiler';
import { findPosition } from '@omk-skills/compiler/diagnostics';
import type { FileLocation, Path } from './finding.ts';

export function atValue(document: SourceDocument<unknown>, ...path: Path): FileLocation {
  return { file: document.file, ...document.locate(path) };
}

export function atKey(document: SourceDocument<unknown>, ...path: Path): FileLocation {
  return { file: document.file, ...document.locate(path, 'key') };
}

export function atOffset({ file, text }: { file: string; text: string }, offset: number): FileLocation {
  return { file, ...findPosition(text, offset) };
}
