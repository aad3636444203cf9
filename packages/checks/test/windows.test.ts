import { afterEach, expect, test, vi } from 'vitest';
import { recodeLines } from '../src/code-page.ts';
import { findCause } from '../src/failures/cause.ts';
import { noFindings, scan } from '../src/failures/scan.ts';
import { quoteArgument } from '../src/script-command.ts';

vi.mock('node:child_process', () => ({
  spawnSync: () => ({ stdout: '\r\n    OEMCP    REG_SZ    936\r\n' }),
}));
const playWindows = () => vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
afterEach(() => vi.restoreAllMocks());

async function readCause(log: string, exitCode: number) {
  const findings = noFindings();
  scan(findings, log.split('\n'));
  return (await findCause(log, findings, exitCode, '.'))?.cause;
}

test.each([
  ["'vitest' is not recognized as an internal or external command,\noperable program or batch file.", 1],
  ["'vitest' 不是内部或外部命令，也不是可运行的程序\n或批处理文件。", 1],
  ["'vitest' 不是內部或外部命令、可執行的程式或批次檔。", 1],
  ["'vitest' は、内部コマンドまたは外部コマンド、", 1],
  ["'vitest'은(는) 내부 또는 외부 명령, 실행할 수 있는 프로그램, 또는", 1],
  ['Der Befehl "vitest" ist entweder falsch geschrieben oder', 1],
  ["'vitest' n'est pas reconnu en tant que commande interne", 1],
  ['系统找不到指定的路径。', 1],
  ['In a language that is not listed.', 9009],
])('cmd.exe could not start it: %j', async (log, exitCode) => {
  expect(await readCause(log, exitCode)).toBe('not-started');
});

test('a test that fails over such a message has been started', async () => {
  expect(await readCause("not ok 1 - runs git\n'git' 不是内部或外部命令", 1)).toBeUndefined();
});

test("a line in the system's code page is recoded, and neither one in UTF-8 nor an unfinished one", () => {
  const [gbk, unfinished] = [Buffer.from('c3fcc1ee0d0a', 'hex'), Buffer.from('中').subarray(0, 2)];
  const log = Buffer.concat([Buffer.from('测试\n'), gbk, unfinished]);
  expect(recodeLines(log)).toBe(log);
  playWindows();
  expect(recodeLines(log)).toEqual(Buffer.concat([Buffer.from('测试\n命令\r\n'), unfinished]));
});

test.each([
  ['C:\\a b\\c.mjs', '"C:\\a b\\c.mjs"'],
  ['says "hi" & more', '"says ""hi"" & more"'],
  ['100%', '"100"^%""'],
  ['folder\\', '"folder\\\\"'],
])('%s is one argument for cmd.exe', (word, quoted) => {
  playWindows();
  expect(quoteArgument(word)).toBe(quoted);
});
