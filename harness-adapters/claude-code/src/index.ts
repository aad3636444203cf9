import type { Installation } from '@omk-skills/installer';
import type { Driver } from '@omk-skills/testing';

export { adapter } from './adapter.ts';
export { dialect } from './dialect.ts';
export const loadInstallation = async (): Promise<Installation> =>
  (await import('./install.ts')).installation;
export const loadDriver = async (): Promise<Driver> => (await import('./driver.ts')).driver;
