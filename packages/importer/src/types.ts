export interface InputFile {
  /** From the imported folder, with forward slashes. */
  path: string;
  executable: boolean;
  size: number;
  read(): Uint8Array;
}

/** A command becomes a skill, but loses a contest for a name. */
export type Kind = 'skill' | 'command' | 'role';

/** A markdown file of the input. Offsets count from the start of `text`. */
export interface Document {
  path: string;
  text: string;
  keys: Record<string, unknown>;
  bodyOffset: number;
  /** Where bytes were not UTF-8. */
  garbled?: { line: number; message: string }[];
}

/** A document that becomes a skill or a role. */
export interface Entry extends Document {
  kind: Kind;
  /** What its folder or its file calls it. */
  label: string;
  supportFiles: InputFile[];
  /** The name of the plugin whose manifest lists it. */
  plugin?: string;
  /** It is a pack's own skill or role, which stays as it is. */
  isOwn?: boolean;
}

export interface NamedEntry extends Entry {
  name: string;
}

export interface Note {
  /** `changed`: carried over in another form. `lost`: not carried over. `failed`: a whole skill or role is missing. */
  kind: 'changed' | 'lost' | 'failed';
  /** In the input. */
  path: string;
  line?: number;
  message: string;
}

export type Report = (kind: Note['kind'], message: string, offset?: number) => void;
