/** Something that cannot be done. The message says why and what to do; nothing was changed. */
export class Refusal extends Error {}

/** A command line that makes no sense. */
export class UsageError extends Error {}

export function isUnwritable(error: unknown): boolean {
  return ['EROFS', 'EACCES', 'EPERM', 'ENOSPC', 'ENOTDIR', 'EEXIST'].includes(
    (error as NodeJS.ErrnoException).code ?? '',
  );
}
