import type { Advice, Position } from '@omk-skills/compiler';

export type Path = (string | number)[];

export interface FileLocation extends Position {
  file: string;
}

export interface Finding extends Advice {
  at: FileLocation;
}
