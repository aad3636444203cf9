import type { Advice, Diagnostic, Position } from '@omk-skills/compiler/diagnostics';

export type Path = (string | number)[];

export interface FileLocation extends Position {
  file: string;
}

export interface Finding extends Advice {
  at: FileLocation;
  /** Where it is not the rule's. */
  severity?: Diagnostic['severity'];
}
