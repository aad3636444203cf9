import type { Installation } from '@omk-skills/installer';

export { adapter } from './adapter.ts';
export { dialect } from './dialect.ts';
export const loadInstallation = async (): Promise<Installation> =>
  (await import('./install.ts')).installation;
