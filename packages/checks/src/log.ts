import { closeSync, fstatSync, ftruncateSync, openSync, readSync, writeSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { type Findings, noFindings, plainText, scan } from './failures/scan.ts';

const MAX_BYTES = 5_000_000;
const PART_BYTES = 1_000_000;
const GAP = '\n[…]\n';

/** A check's output file, which is cut down to its start, its first failure and its end whenever it is full. */
export class Log {
  /** For the check. It appends, so its writes follow a cut. */
  readonly output: number;
  readonly findings: Findings = noFindings();
  // Windows cannot truncate through a descriptor that appends.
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
    this.output = openSync(path, 'a');
  }

  isFull(): boolean {
    return this.size() > MAX_BYTES;
  }

  cut(): void {
    this.scanNewOutput();
    this.start ??= new StringDecoder().write(this.read(0, PART_BYTES));
    const failure = this.findings.first?.text;
    const end = this.read(Math.max(0, this.scanned - PART_BYTES), PART_BYTES);
    // UTF-8 marks the bytes inside a character with 10.
    const firstCharacter = end.findIndex((byte) => byte >> 6 !== 0b10);
    const kept = Buffer.concat([
      Buffer.from(this.start + GAP + (failure ? failure + GAP : '')),
      end.subarray(Math.max(0, firstCharacter)),
    ]);
    ftruncateSync(this.file, 0);
    this.scanned = writeSync(this.output, kept);
  }

  /** Gives what the file holds in the end, as plain text. */
  close(): string {
    if (this.isFull()) this.cut();
    this.scanNewOutput();
    this.scanLines(this.unfinishedLine);
    const text = plainText(this.read(0, Math.min(this.size(), MAX_BYTES)).toString());
    closeSync(this.file);
    closeSync(this.output);
    return text;
  }

  private scanNewOutput(): void {
    // A fixed end, since a process that outlives the check may write for ever.
    const size = this.size();
    // `echo … > /dev/stderr` empties the file.
    if (size < this.scanned) this.scanned = 0;
    for (; this.scanned < size; this.scanned = Math.min(size, this.scanned + PART_BYTES)) {
      const bytes = this.read(this.scanned, Math.min(PART_BYTES, size - this.scanned));
      const text = this.unfinishedLine + this.decoder.write(bytes);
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
