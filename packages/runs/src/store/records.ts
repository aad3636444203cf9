import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { refuse } from '@omk-skills/project';
import { moveFile, removeFile } from '@omk-skills/project/file-changes';
import { RUNS_DIR, STATE_DIR } from '@omk-skills/project/paths';
import { ensureDir, readIfFile, writeWhole } from '@omk-skills/project/storage';
import { type Json, parseObject } from '@omk-skills/text';
import { saveUnlessBusyCopy } from './copies.ts';
import { writeTogether } from './journal.ts';
import { FORMAT, migrated } from './migrations.ts';

/** A file that could not be read, and where it is kept, from the project's root. */
export interface Damage {
  file: string;
  keptAs: string;
}

/** The JSON files that one transaction has read, and what it means to do with them. */
export class Records {
  readonly damage: Damage[] = [];
  readonly #root: string;
  readonly #seen = new Map<string, string | undefined>();
  readonly #listed = new Map<string, string[]>();
  readonly #setAside = new Map<string, string>();
  readonly #writes = new Map<string, string | undefined>();
  readonly #firstSteps: (() => void)[] = [];

  #needsFolder = false;

  constructor(root: string) {
    this.#root = root;
  }

  /** A damaged file is set aside and reads as missing. One from a newer release is refused, untouched. */
  read(file: string, isSound: (json: Json) => boolean): Json | undefined {
    if (!this.#seen.has(file)) this.#seen.set(file, readIfFile(file));
    const text = this.#seen.get(file);
    if (text === undefined || this.#setAside.has(file)) return undefined;
    const stored = parseObject(text);
    const shown = relative(this.#root, file);
    if (Number(stored?.format) > FORMAT)
      refuse({ kind: 'newer-format', file: shown, format: stored?.format });
    const json = stored && migrated(stored);
    if (json && isSound(json)) return json;
    this.damage.push({ file: shown, keptAs: relative(this.#root, this.setAside(file, 'damaged')) });
    return undefined;
  }

  /** The JSON files in a folder. */
  list(dir: string): string[] {
    const files = this.#listed.get(dir) ?? listJsonFiles(dir);
    this.#listed.set(dir, files);
    return files;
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

  /** For a write outside `.omk/`. It comes before the records, so it must do no harm if a kill has it done twice. */
  beforeFlush(step: () => void): void {
    this.#firstSteps.push(step);
  }

  hasChanges(): boolean {
    return this.#needsFolder || this.#writes.size + this.#setAside.size > 0;
  }

  /** Whether all that was read is still so. */
  areCurrent(): boolean {
    return (
      [...this.#seen].every(([file, text]) => readIfFile(file) === text) &&
      [...this.#listed].every(([dir, files]) => listJsonFiles(dir).join() === files.join())
    );
  }

  flush(): void {
    const files = [...this.#setAside.keys(), ...this.#writes.keys()];
    for (const dir of new Set(files.map((file) => dirname(file)))) ensureDir(this.#root, dir);
    for (const step of this.#firstSteps) step();
    for (const [file, target] of this.#setAside) moveFile(file, target);
    const texts = [...this.#writes].filter((write): write is [string, string] => write[1] !== undefined);
    const runs = texts.filter(
      ([file]) => dirname(file) === join(this.#root, RUNS_DIR) && file.endsWith('.json'),
    );
    if (runs.length > 1) writeTogether(this.#root, texts);
    else for (const [file, text] of texts) saveUnlessBusyCopy(this.#root, file, () => writeWhole(file, text));
    for (const [file, text] of this.#writes) if (text === undefined) removeFile(file);
  }
}

function listJsonFiles(dir: string): string[] {
  return (existsSync(dir) ? readdirSync(dir) : [])
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(dir, name));
}
