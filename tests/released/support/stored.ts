import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export const FIXTURES = fileURLToPath(new URL('../../fixtures/released/', import.meta.url));
export const FIRST = '4cba88e';
export const SECOND = '2e14665';
export const RELEASES = [FIRST, SECOND];
export const HARNESSES = {
  [FIRST]: 'claude-code,codex,deepseek-harness,kimi',
  [SECOND]: 'claude-code,codex,deepseek-harness,kimi,opencode,pi,copilot-cli',
};
export const HOME_MARK = '<released-home>';

/** What the user had in the harnesses' shared files before the install. */
export const OWN_FILES = {
  '.claude/settings.json': '{ "theme": "dark" }\n',
  '.codex/hooks.json':
    '{\n  "hooks": {\n    "Stop": [{ "hooks": [{ "type": "command", "command": "echo mine" }] }]\n  }\n}\n',
  '.dsh/cordis.patch.yml': '# Mine.\n- id: theme\n  disabled: true\n',
  '.kimi-code/config.toml': '# Mine.\n',
};

export const FAULTY_SKILL = { 'faulty/SKILL.md': '---\nname: other\n---\nSee [this](gone.md).\n' };

/** The commands that print JSON, run in a project that has a run and a faulty skill in `faulty/`. */
export const JSON_COMMANDS = {
  status: ['status', '--json'],
  lint: ['lint', 'faulty', '--format', 'json'],
  'lint-sarif': ['lint', 'faulty', '--format', 'sarif'],
  list: ['list', join(FIXTURES, 'source-pack'), '--json'],
  detect: ['detect', '--json', '$ralph fix the sum'],
  'detect-phrase': ['detect', '--json', 'write a prd for the cache'],
  'detect-nothing': ['detect', '--json', 'Do not use $ralph for this'],
};

/** Those that came with the second release, run where a run has finished and a pack is installed. */
export const LATER_JSON_COMMANDS = {
  report: ['report', '--json'],
  'list-installed': ['list', '--installed', '--json'],
};

/** The text of each file under `dir`, by path. Fixtures hold folders so, because git ignores `.omk/`. */
export function filesOf(dir: string): Record<string, string> {
  const paths = readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(dir, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .filter((path) => !path.startsWith('.git/'));
  return Object.fromEntries(paths.sort().map((path) => [path, readFileSync(join(dir, path), 'utf8')]));
}

export const readFixture = (release: string, path: string) =>
  JSON.parse(readFileSync(join(FIXTURES, release, path), 'utf8'));

/** Each field with its type, such as `.runs[].phase: string`. */
function listFields(value: unknown, path = ''): string[] {
  if (Array.isArray(value))
    return [`${path}: list`, ...value.flatMap((item) => listFields(item, `${path}[]`))];
  if (value === null || typeof value !== 'object')
    return [`${path}: ${value === null ? null : typeof value}`];
  return [
    `${path}: object`,
    ...Object.entries(value).flatMap(([key, item]) => listFields(item, `${path}.${key}`)),
  ];
}

export function findLostFields(released: unknown, today: unknown) {
  const kept = new Set(listFields(today));
  return listFields(released).filter((field) => !kept.has(field));
}
