import { skill } from '../../example.ts';
import type { Rule } from '../../rule.ts';

const text = `${skill()['ship/SKILL.md']}`;

/** Faults of the files themselves, which the compiler finds as it reads them. */
export const reading: Rule[] = [
  {
    id: 'file-too-large',
    severity: 'error',
    sealed: true,
    summary: 'A skill, a role or a partial is larger than 2 MB.',
    hint: 'Move detail into files beside it.',
    bad: {
      'ship/SKILL.md': { shown: '3 MB of text', contents: () => text.padEnd(3 * 1024 * 1024, 'word ') },
    },
    good: skill(),
  },
  {
    id: 'not-text',
    severity: 'error',
    summary: 'A file is in neither UTF-8 nor UTF-16, so much of its text could only be guessed.',
    hint: 'Save it as UTF-8.',
    bad: {
      'ship/SKILL.md': {
        shown: 'a skill in Russian, in Windows-1251',
        contents: () => Buffer.concat([Buffer.from(text), Buffer.from('d1e4e5ebe0e920f0e0e1eef2f3', 'hex')]),
      },
    },
    good: {
      'ship/SKILL.md': {
        shown: 'the same in UTF-16',
        contents: () => Buffer.from(`\ufeff${text}Сделай работу`, 'utf16le'),
      },
    },
  },
  {
    id: 'invalid-byte',
    severity: 'warning',
    summary:
      'A few bytes of a file are not UTF-8. A build puts U+FFFD in their place, and `--fix` leaves the file alone.',
    hint: 'Type the character again, and save the file as UTF-8.',
    bad: {
      'ship/SKILL.md': {
        shown: 'a skill that says "café", in Windows-1252',
        contents: () => Buffer.from(`${text}café`, 'latin1'),
      },
    },
    good: skill({ body: 'Do the work.\ncafé' }),
  },
  {
    id: 'unsafe-link',
    severity: 'error',
    sealed: true,
    summary:
      'A symbolic link leads outside the pack, nowhere, or in a circle. It is not followed. Far from any skill, this is only a warning.',
    hint: 'Copy its target into the pack.',
    bad: { ...skill(), 'ship/all': { link: '..' } },
    good: { ...skill(), 'notes.txt': 'Shared notes.\n', 'ship/notes.txt': { link: '../notes.txt' } },
  },
  {
    id: 'reserved-file',
    severity: 'error',
    sealed: true,
    summary: 'A file beside a skill has the name of one that the compiler writes there.',
    hint: 'Rename the file.',
    bad: { ...skill(), 'ship/omk.json': '{}\n' },
    good: { ...skill(), 'ship/options.json': '{}\n' },
  },
  {
    id: 'lfs-pointer',
    severity: 'error',
    summary:
      "A skill's file is the pointer that Git LFS keeps in a commit, so the skill would get that in place of the file.",
    hint: 'Install git-lfs. In a clone of your own, then run `git lfs pull`.',
    bad: {
      ...skill(),
      'ship/logo.svg': `version https://git-lfs.github.com/spec/v1\noid sha256:${'4d7a'.repeat(16)}\nsize 7\n`,
    },
    good: { ...skill(), 'ship/logo.svg': '<svg/>\n' },
  },
  {
    id: 'package-json',
    severity: 'error',
    summary: "A pack's package.json cannot be read.",
    hint: 'Make it valid JSON, with text for its name, its version and each dependency.',
    bad: { ...skill(), 'package.json': '{ "name": "tools", "version": 1 }\n' },
    good: { ...skill(), 'package.json': '{ "name": "tools", "version": "1.0.0" }\n' },
  },
];
