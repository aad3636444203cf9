import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeFiles } from '../support/cli.ts';
import { commit, git, ONE_CHECK, project } from './support/bed.ts';
import { talkWithBuiltIns } from './support/built-in.ts';

describe.each(['build-fix', 'ultraqa'])('%s', (skill) => {
  async function green(prompt: string, edits = {}) {
    const chat = talkWithBuiltIns(commit(project({ ...ONE_CHECK, 'ok.txt': '' })));
    chat.type(prompt);
    chat.edit(edits);
    await chat.omk('verify');
    return { ...chat, finish: async () => (await chat.omk('phase', 'complete')).exitCode };
  }

  test('ends with a review when it changed a file', async () => {
    const chat = await green(`$${skill} the sum`, { 'sum.js': 'if (a === 2) return 5;' });
    expect(await chat.finish()).toBe(1);
    expect(chat.delegate('code-reviewer', 'VERDICT: APPROVE')).toContain('+if (a === 2) return 5;');
    expect(await chat.finish()).toBe(0);
  });

  test('needs none when it changed nothing, or with --no-review', async () => {
    expect(await (await green(`$${skill} the sum`)).finish()).toBe(0);
    expect(await (await green(`$${skill} --no-review the sum`, { 'sum.js': '' })).finish()).toBe(0);
  });
});

describe('the brief of a review', () => {
  function repository() {
    const root = project({ 'base.js': 'base\n' });
    const add = (path: string) => {
      writeFiles(root, { [path]: `in ${path}\n` });
      commit(root);
    };
    git(root, 'checkout', '-q', '-b', 'main');
    commit(root);
    git(root, 'checkout', '-q', '-b', 'feature/login');
    add('src/one.js');
    add('two.js');
    git(root, 'checkout', '-q', 'main');
    add('later.js');
    git(root, 'checkout', '-q', '-b', 'mine');
    add('mine.js');
    return root;
  }
  const listFiles = (brief: string) => [...brief.matchAll(/^\+in (.+)$/gm)].map(([, path]) => path);

  test.each([
    ['$code-review the branch feature/login.', ['src/one.js', 'two.js']],
    ['$code-review 看看feature/login分支', ['src/one.js', 'two.js']],
    ['$code-review main..mine', ['mine.js']],
    ['$code-review main...feature/login', ['src/one.js', 'two.js']],
    ['$code-review feature/login~1', ['src/one.js']],
    ['$code-review my work against main', ['mine.js']],
    ['$code-review draft.js', ['draft.js']],
    ['$code-review', ['draft.js', 'other.js']],
    ['$security-review feature/login', ['src/one.js', 'two.js']],
  ])('has the diff that "%s" names', (prompt, files) => {
    const chat = talkWithBuiltIns(repository());
    chat.edit({ 'draft.js': 'in draft.js\n', 'other.js': 'in other.js\n' });
    chat.type(prompt);
    expect(listFiles(chat.delegate('security-reviewer', 'None.'))).toEqual(files);
  });

  test('has of a repository inside the project only what is uncommitted', () => {
    const root = repository();
    writeFiles(root, { 'lib/old.js': 'in lib/old.js\n' });
    git(join(root, 'lib'), 'init', '-q');
    commit(join(root, 'lib'));
    commit(root);
    const chat = talkWithBuiltIns(root);
    chat.edit({ 'lib/draft.js': 'in lib/draft.js\n' });
    chat.type('$code-review');
    expect(listFiles(chat.delegate('code-reviewer', 'None.'))).toEqual(['lib/draft.js']);
  });

  test('has no copy of a credentials file, and no file that was ignored when it began', () => {
    const chat = talkWithBuiltIns(repository());
    chat.edit({ '.gitignore': '.env\nlocal.js\n', 'local.js': 'in local.js\n', 'draft.js': 'in draft.js\n' });
    chat.edit({ '.env': 'TOKEN=hunter2\n', 'env.backup': 'TOKEN=hunter2\n' });
    chat.type('$code-review');
    chat.edit({ '.gitignore': '.env\n' });
    const brief = chat.delegate('code-reviewer', 'None.');
    expect(listFiles(brief)).toEqual(['draft.js']);
    expect(brief).not.toContain('hunter2');
  });

  test("has the branch's commits when all is committed, or what the model names", async () => {
    const root = repository();
    const chat = talkWithBuiltIns(root);
    chat.type('$code-review');
    expect(listFiles(chat.delegate('code-reviewer', 'None.'))).toEqual(['mine.js']);
    await chat.omk('write', `diff=${git(root, 'rev-parse', '--short', 'main').trim()}`);
    expect(listFiles(chat.delegate('code-reviewer', 'None.'))).toEqual(['later.js']);
  });
});
