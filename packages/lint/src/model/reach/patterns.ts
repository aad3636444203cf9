import { anchored, createMatcher } from '@omk-skills/workflow';

/** A name that no author's pattern spells out, so that only a wildcard matches it. */
const ANY = '\ue000'.repeat(64);
const DEPTHS = [0, 1, 2, 3, 16].map((depth) => `${ANY}/`.repeat(depth));
const HAS_CLASS = /[?[\\]/;
const HAS_WILDCARD = /[*?[\\]/;
const MAX_GLOBSTARS = 2;

export const isNegated = (pattern: string): boolean => pattern.startsWith('!');
const isRooted = (pattern: string): boolean => /\/./.test(anchored(pattern));
const splitSteps = (pattern: string): string[] => anchored(pattern).trimEnd().split('/').filter(Boolean);

/** Whether `others` match every file that `pattern` does. False when in doubt. */
export function isCovered(pattern: string, others: string[]): boolean {
  // Nothing takes back what follows the last negation.
  const final = others.slice(others.findLastIndex(isNegated) + 1);
  if (final.includes(pattern)) return true;
  const steps = [...(isRooted(pattern) ? [] : ['**']), ...splitSteps(pattern)];
  if (HAS_CLASS.test(pattern) || steps.filter((step) => step === '**').length > MAX_GLOBSTARS) return false;
  const isFolder = pattern.endsWith('/') || steps.at(-1) === '**';
  const paths = steps.reduce(
    (heads, step) =>
      heads.flatMap((head) =>
        step === '**' ? DEPTHS.map((depth) => head + depth) : `${head}${step.replace(/\*+/g, ANY)}/`,
      ),
    [''],
  );
  const isMatched = createMatcher(final.filter((one) => !HAS_CLASS.test(one)));
  return paths.every((path) => isMatched(isFolder ? path + ANY : path.slice(0, -1)));
}

/** Whether no file matches both. False when in doubt. */
export function areApart(a: string, b: string): boolean {
  const [first, second] = [a, b].map((pattern) => /\*(\.[\w.]+)$/.exec(pattern)?.[1]);
  if (first && second && !first.endsWith(second) && !second.endsWith(first)) return true;
  return isRooted(a) && isRooted(b) && partWays(a, b);
}

/** Whether a file matches both only if a name such as `docs/` is met further down, as in `src/docs/`. */
export function lookApart(a: string, b: string): boolean {
  const readsAsRooted = (pattern: string): boolean => isRooted(pattern) || !HAS_WILDCARD.test(pattern);
  const isOtherType = (file: string, type: string): boolean =>
    /^[\w/-]+\.\w+$/.test(file) && /^\*\.\w+$/.test(type) && !createMatcher([type])(file);
  return (
    areApart(a, b) ||
    (readsAsRooted(a) && readsAsRooted(b) && partWays(a, b)) ||
    isOtherType(a, b) ||
    isOtherType(b, a)
  );
}

function partWays(a: string, b: string): boolean {
  const others = splitSteps(b);
  for (const [index, step] of splitSteps(a).entries()) {
    const other = others[index];
    if (other === undefined || step === '**' || other === '**') return false;
    if (excludes(step, other) || excludes(other, step)) return true;
  }
  return false;
}

function excludes(glob: string, name: string): boolean {
  return !HAS_WILDCARD.test(name) && !/^\.+$/.test(name) && !createMatcher([`/${glob}`])(name);
}
