// A user with a space and Chinese in their name, who has Node, npm and omk-skills, and no git.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { text } from 'node:stream/consumers';
import { copyTree, discard } from '@omk-skills/project/file-changes';

export const {
  OMK_TEST_CHECKOUT: checkout,
  OMK_TEST_PI: pi,
  OMK_TEST_BASH: bash,
  OMK_TEST_PRELOAD: preload,
} = process.env;

const root = realpathSync.native(mkdtempSync(join(tmpdir(), 'omk-')));
process.once('exit', () => discard(root));
const installed = join(root, '全局 npm');
for (const name of ['package.json', 'dist'])
  copyTree(join(checkout, 'packages/cli', name), join(installed, name));

const SYSTEM_VARIABLES = ['SystemRoot', 'SystemDrive', 'ComSpec', 'PATHEXT'];

export const SUM_PROJECT = {
  'package.json': '{ "scripts": { "test": "node --test" } }\r\n',
  'sum.js': 'module.exports = (a, b) => a - b;\r\n',
  'sum.test.js':
    "require('node:test')('adds 二', () => require('node:assert').equal(require('./sum.js')(2, 3), 5));\r\n",
};
export const FIXED_SUM = 'module.exports = (a, b) => a + b;\r\n';

/** The reason to skip a test whose tool is missing. In CI it runs, and fails. */
export const needs = (tool: string | undefined, name: string) => ({
  skip: !tool && !process.env.CI && `${name} is missing`,
});

export class User {
  readonly home = join(mkdtempSync(join(root, 'u')), '张 三');
  readonly project = join(this.home, '我的 项目');
  readonly temp = join(this.home, 'AppData\\Local\\Temp');
  readonly bin = join(this.home, 'AppData\\Roaming\\npm');
  /** `Path`, as Windows spells it, and no HOME. */
  readonly env: Record<string, string> = {
    ...Object.fromEntries(SYSTEM_VARIABLES.map((name) => [name, process.env[name]])),
    Path: [this.bin, dirname(process.execPath), join(process.env.SystemRoot, 'System32')].join(';'),
    USERPROFILE: this.home,
    APPDATA: dirname(this.bin),
    LOCALAPPDATA: dirname(this.temp),
    TEMP: this.temp,
    TMP: this.temp,
    LC_MESSAGES: 'en',
    NO_COLOR: '1',
    npm_config_update_notifier: 'false',
  };

  constructor(files: Record<string, string | Buffer> = {}) {
    for (const folder of [this.project, this.temp, this.bin]) mkdirSync(folder, { recursive: true });
    this.write(files);
  }

  /** From the project's folder. */
  write(files: Record<string, string | Buffer>) {
    for (const [path, contents] of Object.entries(files)) {
      mkdirSync(dirname(join(this.project, path)), { recursive: true });
      writeFileSync(join(this.project, path), contents);
    }
  }

  read(path: string) {
    return readFileSync(join(this.project, path), 'utf8');
  }

  addBashToPath() {
    // Before the system's folder, which may have WSL's.
    this.env.Path = `${dirname(bash)};${this.env.Path}`;
  }

  async node(args: string[], { input = '', cwd = this.project } = {}) {
    const child = spawn(process.execPath, args, { cwd, env: this.env });
    child.stdin.on('error', () => {}).end(input);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'exit'),
    ]);
    return { status, stdout, output: stdout + stderr };
  }

  tryCli(...args: string[]) {
    return this.node([join(installed, 'dist/omk-skills.js'), ...args]);
  }

  /** It has to succeed. */
  async cli(...args: string[]) {
    const { status, stdout, output } = await this.tryCli(...args);
    assert.equal(status, 0, output);
    return stdout;
  }
}

/** Every file with its text, and every folder. */
export function readTree(dir: string) {
  const entries = existsSync(dir) ? readdirSync(dir, { recursive: true, withFileTypes: true }) : [];
  return Object.fromEntries(
    entries.map((entry) => {
      const path = join(entry.parentPath, entry.name);
      return [relative(dir, path), entry.isFile() ? readFileSync(path, 'utf8') : 'folder'];
    }),
  );
}
