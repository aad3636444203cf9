// Carries one change of a file over to another version of it. `git merge-file` refuses two changes that only touch,
// and a task that appends after the user's unfinished lines is the commonest case of a shared file.
import { type Checkout, isSameVersion, type Version } from './checkout.ts';

export const CONFLICT = 'conflict';

/** Lines `start` to `end` of the base, counted from 0 and without `end`, become `lines`. */
interface Hunk {
  start: number;
  end: number;
  lines: string[];
}

type ReadBlob = (version: NonNullable<Version>) => Buffer | undefined;

/** `onto`, changed as `from` was changed into `to`. The result's contents are in the repository. */
export function carryOver(
  checkout: Checkout,
  read: ReadBlob,
  { from, to, onto }: { from: Version; to: Version; onto: Version },
): Version | typeof CONFLICT {
  if (isSameVersion(onto, to) || isSameVersion(from, to)) return onto;
  if (!to) return isSameVersion(onto, from) ? undefined : CONFLICT;
  const changed = read(to);
  if (!changed) return CONFLICT;
  if (isSameVersion(onto, from)) return { mode: to.mode, id: checkout.store(changed) };
  if (!from || !onto || [from, to, onto].some(({ mode }) => !mode.startsWith('100'))) return CONFLICT;
  const [base, other] = [read(from), read(onto)];
  const merged = base && other && mergeLines(checkout, base, [changed, other]);
  return merged
    ? { mode: from.mode === to.mode ? onto.mode : to.mode, id: checkout.store(merged) }
    : CONFLICT;
}

function mergeLines(checkout: Checkout, base: Buffer, sides: Buffer[]): Buffer | undefined {
  if ([base, ...sides].some((bytes) => bytes.includes(0))) return undefined;
  const baseId = checkout.store(base);
  const all = sides.flatMap((side) => listHunks(checkout, baseId, side));
  // Both sides may have made the same change.
  const hunks = [...new Map(all.map((hunk) => [JSON.stringify(hunk), hunk])).values()].sort(
    (a, b) => a.start - b.start || a.end - b.end,
  );
  const baseLines = splitLines(base);
  const parts: string[][] = [];
  let last: Hunk | undefined;
  for (const hunk of hunks) {
    // Of two insertions in one place, it cannot be told which comes first.
    if (last && (hunk.start < last.end || hunk.end === last.start)) return undefined;
    parts.push(baseLines.slice(last?.end ?? 0, hunk.start), hunk.lines);
    last = hunk;
  }
  const lines = [...parts, baseLines.slice(last?.end ?? 0)].flat();
  const joinsTwoLines = lines.slice(0, -1).some((line) => !line.endsWith('\n'));
  return joinsTwoLines ? undefined : Buffer.from(lines.join(''), 'latin1');
}

function listHunks(checkout: Checkout, baseId: string, side: Buffer): Hunk[] {
  const flags = [
    '--text',
    '--no-color',
    '--no-ext-diff',
    '--no-textconv',
    '--unified=0',
    '--inter-hunk-context=0',
  ];
  const patch = checkout.git(['diff', ...flags, baseId, checkout.store(side)]).toString('latin1');
  const lines = splitLines(side);
  return patch.split('\n').flatMap((line) => {
    const [header, from, fromCount, to, toCount] =
      /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/.exec(line) ?? [];
    if (!header) return [];
    const [start, end] = readRange(from, fromCount);
    return { start, end, lines: lines.slice(...readRange(to, toCount)) };
  });
}

/** Git counts from 1, and gives an empty range as the line before it. */
function readRange(line = '0', count = '1'): [number, number] {
  const start = Number(line) - (count === '0' ? 0 : 1);
  return [start, start + Number(count)];
}

function splitLines(bytes: Buffer): string[] {
  return bytes
    .toString('latin1')
    .split(/(?<=\n)/)
    .filter(Boolean);
}
