// For a workflow with `subject: diff`: the change that its task names.
import { findDefaultBranch, findMergeBase, listBranches, resolveCommits } from '@omk-skills/project/git';
import type { Change, SnapshotReader } from '@omk-skills/project/snapshots';

export interface NamedChange {
  /** In git's own terms, so that a reader can tell whether it is the one that was meant. */
  description: string;
  /** Absent when they cannot be read. */
  changes?: Change[];
}

/** Between two commits. Without `to`, up to the files as they are. */
interface Range {
  description: string;
  from: string;
  to?: string;
}

const MOST_WORDS = 200;
const SEPARATORS = /[\s,;:'"`()，。；：、（）]+/;
// Chinese puts no space between its words and a branch's name.
const HAN = /\p{Script=Han}+/gu;

/** A range, a branch or a commit among the words, narrowed to the paths among them. Undefined without a commit. */
export function findNamedChange(
  snapshots: SnapshotReader,
  text: string,
  exists: (path: string) => boolean,
): NamedChange | undefined {
  const words = splitWords(text);
  const paths = words.filter(exists).map((path) => path.replace(/^\.\/|\/$/g, ''));
  const isWanted = ({ path }: Change): boolean =>
    paths.length === 0 || paths.some((one) => one === '.' || path === one || path.startsWith(`${one}/`));
  const compare = ({ description, from, to }: Range): NamedChange => {
    const changes = to
      ? snapshots.compare(snapshots.ofCommit(from), snapshots.ofCommit(to))
      : snapshots.since(snapshots.ofCheckout(from));
    return { description: [description, ...paths].join(' '), changes: changes?.filter(isWanted) };
  };
  const named = findNamedRange(
    snapshots.dir,
    words.filter((word) => !exists(word)),
  );
  if (named) return compare(named);
  const candidates = listLikelyRanges(snapshots.dir).map(compare);
  return candidates.find(({ changes }) => changes?.length !== 0);
}

function splitWords(text: string): string[] {
  const words = `${text} ${text.replace(HAN, ' ')}`
    .split(SEPARATORS)
    .map((word) => word.replace(/(?<=\w)[.?!]$/, ''));
  return [...new Set(words)].filter((word) => word !== '' && !word.startsWith('-')).slice(0, MOST_WORDS);
}

function findNamedRange(dir: string, words: string[]): Range | undefined {
  for (const word of words.filter((one) => one.includes('..'))) {
    const range = readRange(dir, word);
    if (range) return range;
  }
  const commits = resolveCommits(dir, words);
  if (commits.size === 0) return undefined;
  const branches = listBranches(dir).filter((branch) => commits.has(branch));
  if (branches.length > 0)
    return findBranchRange(
      dir,
      branches.sort((a, b) => words.indexOf(a) - words.indexOf(b)),
    );
  // A word such as "added" could be the start of some commit's id.
  const commit = [...commits.keys()].find((word) => !/^[0-9a-f]{1,6}$/.test(word));
  return commit === undefined ? undefined : readRange(dir, `${commit}^..${commit}`);
}

/** `A..B` compares two commits, and `A...B` takes what B has added since they parted. */
function readRange(dir: string, text: string): Range | undefined {
  const [first = 'HEAD', last = 'HEAD'] = text.split(/\.{2,3}/).map((side) => side || 'HEAD');
  const commits = resolveCommits(dir, [first, last]);
  const [start, to] = [commits.get(first), commits.get(last)];
  const from = start && to && (text.includes('...') ? findMergeBase(dir, start, to) : start);
  return from ? { description: text, from, to } : undefined;
}

/** "feature" is compared with the default branch, "feature against next" with next, and "against main" is about HEAD. */
function findBranchRange(dir: string, branches: string[]): Range | undefined {
  const trunk = findDefaultBranch(dir) ?? 'HEAD';
  const isTrunk = (branch: string): boolean => /^(?:origin\/)?(?:main|master|HEAD)$/.test(branch);
  const [subject = 'HEAD', other] = branches.filter((branch) => !isTrunk(branch));
  return readRange(dir, `${branches.find(isTrunk) ?? other ?? trunk}...${subject}`);
}

/** When nothing is named: what is uncommitted, else the branch's commits, else the last commit. */
function listLikelyRanges(dir: string): Range[] {
  const head = resolveCommits(dir, ['HEAD']).get('HEAD');
  if (!head) return [];
  const ranges = [
    { description: 'the uncommitted changes', from: head },
    readRange(dir, `${findDefaultBranch(dir) ?? 'HEAD'}...HEAD`),
    readRange(dir, 'HEAD^..HEAD'),
  ];
  return ranges.filter((range) => range !== undefined);
}
