export const LFS_POINTER_START = 'version https://git-lfs.github.com/spec/v1';

/** A pointer has three short lines. */
export const isSizeOfPointer = (bytes: number): boolean => bytes > 120 && bytes < 200;

/** What Git LFS keeps in a commit in place of a file. Undefined for any other contents. */
export function readLfsPointer(contents: Buffer): { size: number } | undefined {
  if (!isSizeOfPointer(contents.length)) return undefined;
  const [first, ...lines] = contents.toString().split(/\r?\n/);
  const size = lines.find((line) => /^size \d+$/.test(line));
  const hasId = lines.some((line) => /^oid sha256:[0-9a-f]{64}$/.test(line));
  return first === LFS_POINTER_START && hasId && size ? { size: Number(size.split(' ')[1]) } : undefined;
}
