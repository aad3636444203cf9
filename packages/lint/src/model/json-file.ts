import { type Diagnostic, FILE_START } from '@omk-skills/compiler/diagnostics';
import { readText } from '@omk-skills/compiler/files';
import { findNodeAtLocation, type ParseError, parseTree } from 'jsonc-parser';
import type { FileLocation, Finding, Path } from './finding.ts';
import { atOffset } from './places.ts';

/** A file that a harness reads as strict JSON. */
export interface JsonFile {
  file: string;
  text: string;
  value?: unknown;
  /** Why there is no value. */
  fault?: Finding;
  /** Where a value stands; else its nearest ancestor. */
  at(...path: Path): FileLocation;
}

export function readJsonFile(file: string): JsonFile {
  const unreadable: Diagnostic[] = [];
  const text = readText(file, unreadable);
  const start = { file, ...FILE_START };
  const refuse = (message: string, at: FileLocation): JsonFile => ({
    file,
    text: text ?? '',
    fault: { at, message },
    at: () => start,
  });
  if (text === undefined) return refuse(unreadable[0]?.message ?? '', start);
  try {
    const errors: ParseError[] = [];
    const tree = parseTree(text, errors, { disallowComments: true });
    if (errors[0] || !tree)
      return refuse(
        'This is not valid JSON. A harness allows no comments and no trailing commas.',
        atOffset({ file, text }, errors[0]?.offset ?? 0),
      );
    const at = (...path: Path): FileLocation => {
      const node = findNodeAtLocation(tree, path);
      return node ? atOffset({ file, text }, node.offset) : at(...path.slice(0, -1));
    };
    return { file, text, value: JSON.parse(text), at };
  } catch (error) {
    if (error instanceof RangeError) return refuse('The file is nested too deeply.', start);
    throw error;
  }
}
