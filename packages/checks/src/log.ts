import { closeSync, fstatSync, ftruncateSync, openSync, readSync, writeSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { recodeLines } from './code-page.ts';
import { type Findings, noFindings, plainText, scan } from './failures/scan.ts';

const MAX_BYTES = 5_000_000;
/** Windows cannot pause a check for a cut, so there the file is cut only at the end, and may grow to this. */
export const FLOOD_BYTES = 500_000_000;
const PART_BYTES = 1_000_000;
const GAP = '\n[…]\n';

/** A check's output file, which is cut down to its start, its first failure and its end whenever it is full. */
export class Log {
  /** For the check. It appends, so its writes follow a cut. Not on Windows, where Git Bash's tools cannot write so. */
  readonly output: number;
  readonly findings: Findings = noFindings();
  private readonly file: number;
  private readonly decoder = new StringDecoder();
  private scanned = 0;
  private unfinishedLine = '';
  private start: string | undefined;

  /** `readLine` gets every line, those that are cut out too. */
  constructor(
    path: string,
    private readonly readLine: (line: string) => void,
  ) {
    this.file = openSync(path, 'w+', 0o600);
    this.output = openSync(path, process.platform === 'win32' ? 'r+' : 'a');
  }

  isFull(): boolean {
    return this.size() > MAX_BYTES;
  }

  isFlooded(): boolean {
    return this.size() > FLOOD_BYTES;
  }

  add(line: string): void {
    writeSync(this.output, `${line}\n`);
  }

  cut(): void {
    this.scanNewOutput();
    this.start ??= new StringDecoder().write(recodeLines(this.read(0, PART_BYTES)));
    const failure = this.findings.first?.text;
    const end = this.read(Math.max(0, this.scanned - PART_BYTES), PART_BYTES);
    // UTF-8 marks the bytes inside a character with 10.
    const firstCharacter = end.findIndex((byte) => byte >> 6 !== 0b10);
    const kept = Buffer.concat([
      Buffer.from(this.start + GAP + (failure ? failure + GAP : '')),
      end.subarray(Math.max(0, firstCharacter)),
    ]);
    this.rewrite(kept);
  }

  /** Gives what the file holds in the end, as plain text. */
  close(): string {
    if (this.isFull()) this.cut();
    this.scanNewOutput();
    this.scanLines(this.unfinishedLine);
    const bytes = this.read(0, Math.min(this.size(), MAX_BYTES));
    const recoded = recodeLines(bytes);
    if (recoded !== bytes) this.rewrite(recoded);
    closeSync(this.file);
    closeSync(this.output);
    return plainText(recoded.toString());
  }

  private rewrite(bytes: Buffer): void {
    ftruncateSync(this.file, 0);
    this.scanned = writeSync(this.file, bytes, 0, bytes.length, 0);
  }

  private scanNewOutput(): void {
    // A fixed end, since a process that outlives the check may write for ever.
    const size = this.size();
    // `echo … > /dev/stderr` empties the file.
    if (size < this.scanned) this.scanned = 0;
    while (this.scanned < size) {
      const length = Math.min(PART_BYTES, size - this.scanned);
      const part = this.read(this.scanned, length);
      // Whole lines where it has any, since each may have its own encoding.
      const wholeLines = part.lastIndexOf('\n') + 1 || length;
      this.scanned += wholeLines;
      const text = this.unfinishedLine + this.decoder.write(recodeLines(part.subarray(0, wholeLines)));
      const end = text.lastIndexOf('\n') + 1 || (text.length > PART_BYTES ? text.length : 0);
      if (end > 0) this.scanLines(text.slice(0, end));
      this.unfinishedLine = text.slice(end);
    }
  }

  private scanLines(text: string): void {
    const lines = plainText(text).replace(/\n$/, '').split('\n');
    scan(this.findings, lines);
    // A flood mostly repeats one line, which no list of results does.
    for (const [index, line] of lines.entries()) if (line !== lines[index - 1]) this.readLine(line);
  }

  private size(): number {
    return fstatSync(this.file).size;
  }

  private read(position: number, length: number): Buffer {
    const bytes = Buffer.alloc(length);
    return bytes.subarray(0, readSync(this.file, bytes, 0, length, position));
  }
}
