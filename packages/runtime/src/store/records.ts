import { existsSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { decodeText } from '@omk-skills/schema';
import { Refusal } from '../refusal.ts';
import { ensureDir, writeWhole } from './files.ts';

import { STATE_DIR } from './paths.ts';

export type Json = Record<string, unknown>;

/** The JSON files that one transaction has read, and what it means to do with them. */
export class Records {
  readonly warnings: string[] = [];
  readonly #root: string;
  readonly #seen = new Map<string, string | undefined>();
  readonly #setAside = new Map<string, string>();
  readonly #writes = new Map<string, string | undefined>();

  #needsFolder = false;

  constructor(root: string) {
    this.#root = root;
  }

  /** A damaged file is set aside and reads as missing. One from a newer release is refused, untouched. */
  read(file: string, isSound: (json: Json) => boolean): Json | undefined {
    if (!this.#seen.has(file)) this.#seen.set(file, readIfFile(file));
    const text = this.#seen.get(file);
    if (text === undefined || this.#setAside.has(file)) return undefined;
    const json = parseObject(text);
    const shown = relative(this.#root, file);
    if (Number(json?.format) > 1)
      throw new Refusal(
        `${shown} is in format ${json?.format}, from a newer omk-skills. It was left as it is; upgrade omk-skills to go on.`,
      );
    if (json && isSound(json)) return json;
    this.warnings.push(
      `${shown} was damaged, and is kept as ${relative(this.#root, this.setAside(file, 'damaged'))}.`,
    );
    return undefined;
  }

  setAside(file: string, label: string): string {
    const target = this.#setAside.get(file) ?? `${file}.${label}-${Date.now()}`;
    this.#setAside.set(file, target);
    return target;
  }

  /** Undefined removes the file. */
  write(file: string, value: object | undefined): void {
    const text = value && `${JSON.stringify(value, null, 2)}\n`;
    if (text !== this.#seen.get(file) || (text && this.#setAside.has(file))) this.#writes.set(file, text);
  }

  /** Has `.omk/` made, with its .gitignore, for a file that the model is about to write there. */
  claimFolder(): void {
    this.#needsFolder = !existsSync(join(this.#root, STATE_DIR));
  }

  hasChanges(): boolean {
    return this.#needsFolder || this.#writes.size + this.#setAside.size > 0;
  }

  flush(): void {
    const files = [...this.#setAside.keys(), ...this.#writes.keys()];
    for (const dir of new Set(files.map((file) => dirname(file)))) ensureDir(this.#root, dir);
    for (const [file, target] of this.#setAside) renameSync(file, target);
    for (const [file, text] of this.#writes) {
      if (text === undefined) rmSync(file, { force: true });
      else writeWhole(file, text);
    }
  }
}

export function readIfFile(file: string): string | undefined {
  try {
    return existsSync(file) && statSync(file).isFile() ? decodeText(readFileSync(file)) : undefined;
  } catch (error) {
    // Removed by another process between the look and the read.
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

export function parseObject(text: string): Json | undefined {
  try {
    const json: unknown = JSON.parse(text);
    return typeof json === 'object' && json !== null && !Array.isArray(json) ? (json as Json) : undefined;
  } catch {
    // The caller decides what a file that is not JSON means.
    return undefined;
  }
}
