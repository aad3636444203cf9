import { Refusal } from '@omk-skills/workflow';

export type StoreProblem =
  | { kind: 'newer-format'; file: string; format: unknown }
  | { kind: 'locked' | 'linked-folder'; file: string };

export function refuse(problem: StoreProblem): never {
  throw new Refusal(problem);
}

export function isUnwritable(error: unknown): error is NodeJS.ErrnoException {
  return ['EROFS', 'EACCES', 'EPERM', 'ENOSPC', 'ENOTDIR', 'EEXIST'].includes(
    (error as NodeJS.ErrnoException).code ?? '',
  );
}
