// What a reviewer's report names: the doubts that it accepts, and the failures that it calls unrelated.
import type { Doubt } from '@omk-skills/schema';
import { listNames } from '@omk-skills/workflow';

/** By its file, or by each of its tests. A check has to be named as `check:NAME`, since any report may say "test". */
export function namesDoubt(report: string, { path, check, tests = [] }: Doubt, doubted: string[]): boolean {
  const namesTest = (id: string): boolean =>
    // A single plain word may be there by chance, unless it is quoted.
    listNames({ id }).some((name) =>
      /^\p{L}\p{Ll}*$/u.test(name) ? isQuoted(report, name) : holds(report, name),
    );
  if (tests.length > 0 && tests.every(namesTest)) return true;
  return check ? holds(report, path) : namesFile(report, path, doubted);
}

function isQuoted(text: string, name: string): boolean {
  return ['`', '"', "'"].some((quote) => text.includes(quote + name + quote));
}

function holds(text: string, name: string): boolean {
  return new RegExp(`(?<![\\w-])${name.replace(/[^\w/]/g, '\\$&')}(?![\\w-])`).test(text);
}

/** Whether a report names a file: by its path, or by its name where no other doubted file has that name. */
function namesFile(report: string, path: string, doubted: string[]): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1);
  const isUnique = doubted.every((other) => other === path || !`/${other}`.endsWith(`/${name}`));
  const text = report.replaceAll('\\', '/');
  const isAt = (wanted: string, lead: string): boolean =>
    new RegExp(`${lead}${wanted.replace(/[^\w/]/g, '\\$&')}(?![\\w/-]|\\.\\w)`).test(text);
  return (
    isAt(path, path === name ? '(?<![\\w./-])(?:\\./)?' : '(?<![\\w.-])') ||
    (isUnique && isAt(name, '(?<![\\w./-])'))
  );
}

/** Gives a function that says whether an `UNRELATED:` line gives one of some names. A reason may follow the name. */
export function readUnrelated(report: string): (names: string[]) => boolean {
  const lines = report
    .split('\n')
    .map((line) => /^[\s>*_#-]*UNRELATED[*_\s]*[:：][*\s]*(.+)/.exec(line)?.[1]);
  const given = lines
    .filter((line) => line !== undefined)
    .map((line) => line.replace(/`/g, '').replace(/^\.\//, '').trim());
  const beginsWith = (line: string, name: string): boolean => {
    const text = line.replace(/^["'“]/, '');
    const rest = text.startsWith(name) ? text.slice(name.length).replace(/^["'”*]+/, '') : undefined;
    // More words would make it the name of another test.
    return rest !== undefined && /^(?:[.,;]?$|[.,;:] | +[-–—(]| because )/.test(rest);
  };
  return (names) =>
    given.some((line) =>
      [line, ...line.split(', ')].some((part) =>
        names.some((name) => beginsWith(part, name.replaceAll('`', ''))),
      ),
    );
}
