const EVERYTHING = /^(?:\.?\/?(?:\.\.\.|\*\*(?:\/\*)?|\*)?)$/;
const MAX_COMPARED = 50;

const tidy = (pattern: string): string =>
  pattern.replace(/^(?:<rootDir>\/|\.\/)|\/(?:\.\.\.|\*\*(?:\/\*)?)?$/g, '');

/** `*.{js,ts}` as `*.js` and `*.ts`. */
export function alternativesOf(pattern: string): string[] {
  const [, head, options, tail] = /^([^{]*)\{([^{}]{1,200})\}(.*)$/.exec(pattern) ?? [];
  return options ? options.split(',').map((option) => `${head}${option}${tail}`) : [pattern];
}

/** Whether all that `old` names, a file, a folder or a glob, is named by `pattern` too. */
function covers(pattern: string, old: string): boolean {
  if (EVERYTHING.test(pattern)) return true;
  const [wide, narrow] = [tidy(pattern), tidy(old)];
  if (`${narrow}/`.startsWith(`${wide}/`)) return true;
  if (narrow.includes('**') && !wide.includes('**')) return false;
  const [head = '', ...parts] = wide.split(/\*\*\/|\*+/);
  const tail = parts.pop();
  if (tail === undefined || !narrow.startsWith(head) || !narrow.endsWith(tail)) return false;
  let at = head.length;
  return parts.every((part) => {
    at = narrow.indexOf(part, at);
    return at >= 0;
  });
}

/** The old patterns that no new one covers. */
export function uncovered(before: string[], after: string[]): string[] {
  const [had, has] = [new Set(before.flatMap(alternativesOf)), new Set(after.flatMap(alternativesOf))];
  const candidates = [...has]
    .filter((one) => !had.has(one) || /\*|^[^.]*$|^\.$/.test(one))
    .slice(0, MAX_COMPARED);
  return [...had].filter((old) => !has.has(old) && !candidates.some((pattern) => covers(pattern, old)));
}

/** Where a runner would look anyway. */
export const isUsualPlace = (pattern: string): boolean =>
  EVERYTHING.test(pattern) ||
  /^(?:tests?|specs?|src|lib|__tests__)$|^(?:(?:tests?|specs?|src)\/)?(?:\*\*\/)?(?:test_)?\*[^/]*$/.test(
    tidy(pattern),
  );

/** Output and other people's code, which no check is meant to judge. */
export const isNotSource = (pattern: string): boolean =>
  /^[^a-z]{0,12}(?:<rootDir>\/)?(?:[\w*-]{1,40}\/){0,3}\.?(?:node_modules|dist|build|out|target|coverage|vendor|venv|generated|gen|git|cache|tox|next|turbo|omk|worktrees|__pycache__|fixtures|testdata|snapshots)[^a-z]{0,12}$|\.(?:md|json|lock|ya?ml|min\.js|d\.ts|snap)$/i.test(
    pattern,
  );
