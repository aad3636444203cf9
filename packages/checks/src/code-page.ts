// On Windows a check's log has two encodings: most tools write UTF-8, and cmd.exe writes in the system's code page.
import { isUtf8 } from 'node:buffer';
import { spawnSync } from 'node:child_process';
import { locateProgram } from '@omk-skills/project/programs';

/** Those that `TextDecoder` knows. In the others, which are for Latin letters, only the accents are lost. */
const ENCODINGS: Record<string, string> = {
  866: 'ibm866',
  874: 'windows-874',
  932: 'shift_jis',
  936: 'gb18030',
  949: 'euc-kr',
  950: 'big5',
  1258: 'windows-1258',
};
const CODE_PAGES_KEY = 'HKLM\\SYSTEM\\CurrentControlSet\\Control\\Nls\\CodePage';
const LINE = /[^\n]*\n|[^\n]+/g;

let codePage: string | undefined;

/** Turns each whole line that is not UTF-8 into UTF-8. Gives back the same bytes where there is nothing to do. */
export function recodeLines(bytes: Buffer): Buffer {
  if (process.platform !== 'win32' || isUtf8(bytes)) return bytes;
  codePage ??= readCodePage();
  const encoding = ENCODINGS[codePage];
  if (!encoding) return bytes;
  const decoder = new TextDecoder(encoding);
  const lines = (bytes.toString('latin1').match(LINE) ?? []).map((line) => Buffer.from(line, 'latin1'));
  const isInCodePage = (line: Buffer): boolean => line.at(-1) === 0x0a && !isUtf8(line);
  return Buffer.concat(lines.map((line) => (isInCodePage(line) ? Buffer.from(decoder.decode(line)) : line)));
}

function readCodePage(): string {
  const args = ['query', CODE_PAGES_KEY, '/v', 'OEMCP'];
  const { stdout } = spawnSync(locateProgram('reg'), args, { encoding: 'latin1', windowsHide: true });
  return /REG_SZ\s+(\d+)/.exec(stdout ?? '')?.[1] ?? '';
}
