// Windows Node under Wine, in a throwaway prefix and with no network but loopback.
import { spawnSync } from 'node:child_process';
import {
  closeSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { networkIsolation } from '@omk-skills/testing';
import { checkout } from '../../harnesses/support/locations.ts';

/** Where Debian has it. */
const WINE_FOLDER = '/usr/lib/wine';
const TOOLS = join(checkout, '.cache/windows/tools');
/** pi needs Node 22. MSYS2's bash is what Git Bash is made from. */
const PACKAGES = ['nodejs=22.22.2', 'm2-bash'];
const LOCALE = 'zh_CN.UTF-8';
const TIMEOUT_SECONDS = 900;

/** One shell, since every Wine process must be in the network namespace of its server. */
const SESSION = `
mkdir "$WINEPREFIX" && wineserver -p
trap 'wineserver -k; wineserver -w' EXIT
{ wine64 wineboot -i && wine64 winecfg -v win10; } >boot.log 2>&1 || { cat boot.log; exit 1; }
timeout ${TIMEOUT_SECONDS} wine64 "$@"`;

const toWindowsPath = (path: string | undefined) => path && `Z:${path.replaceAll('/', '\\')}`;

function installTools() {
  const stamp = join(TOOLS, 'installed.txt');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === PACKAGES.join()) return;
  const source = ['--platform', 'win-64', '--override-channels', '-c', 'conda-forge'];
  rmSync(TOOLS, { recursive: true, force: true });
  const { status } = spawnSync('micromamba', ['create', '-y', '-q', '-p', TOOLS, ...source, ...PACKAGES], {
    stdio: 'inherit',
  });
  if (status !== 0) throw new Error('micromamba is missing, or could not install Node for Windows.');
  // Wine's cmd.exe cannot parse npm's own, and then exits with 0. It is removed first, as it is a link into a cache.
  rmSync(join(TOOLS, 'npm.cmd'));
  writeFileSync(join(TOOLS, 'npm.cmd'), '@node "%~dp0node_modules\\npm\\bin\\npm-cli.js" %*\r\n');
  // Wine refuses the option that this sets, and pi would fail each request for it.
  writeFileSync(
    join(TOOLS, 'no-keep-alive.cjs'),
    "process.binding('tcp_wrap').TCP.prototype.setKeepAlive = () => 0;\n",
  );
  writeFileSync(stamp, PACKAGES.join());
}

/** Gives back the exit code. `paths` become variables, in Windows' form. */
export function runUnderWine(args: string[], script: string, paths: Record<string, string | undefined>) {
  if (!existsSync(join(WINE_FOLDER, 'wine64')))
    throw new Error('Wine is missing. On Debian: apt-get install --no-install-recommends wine wine64');
  installTools();
  const home = mkdtempSync(join(tmpdir(), 'omk-wine-'));
  // Wine takes its language and code pages from the locale's name. The files of any UTF-8 locale will do.
  mkdirSync(join(home, 'locales'));
  symlinkSync('/usr/lib/locale/C.utf8', join(home, 'locales', LOCALE));
  const located = Object.entries({ ...paths, OMK_TEST_BASH: join(TOOLS, 'Library/usr/bin/bash.exe') });
  const env = {
    ...Object.fromEntries(located.map(([name, path]) => [name, toWindowsPath(path)])),
    CI: process.env.CI,
    HOME: home,
    PATH: `${WINE_FOLDER}:/usr/bin:/bin`,
    LANG: LOCALE,
    LOCPATH: join(home, 'locales'),
    OMK_TEST_PRELOAD: toWindowsPath(join(TOOLS, 'no-keep-alive.cjs')),
    WINEPREFIX: join(home, 'prefix'),
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml,winedbg.exe=',
  };
  const node = [join(TOOLS, 'node.exe'), ...args, toWindowsPath(script)];
  const [command, ...words] = [...networkIsolation(), 'sh', '-c', SESSION, 'sh', ...node];
  // Windows Node cannot write to a Linux pipe.
  const log = join(home, 'output.log');
  const output = openSync(log, 'a');
  try {
    return spawnSync(command, words, { cwd: home, env, stdio: ['ignore', output, output] }).status ?? 1;
  } finally {
    closeSync(output);
    process.stdout.write(readFileSync(log));
    rmSync(home, { recursive: true, force: true });
  }
}
