import type { Installation } from '@omk-skills/installer';
import type { Headless } from '@omk-skills/runner';
import type { Driver } from '@omk-skills/testing';

export { adapter } from './adapter.ts';
export { dialect } from './dialect.ts';
export const loadInstallation = async (): Promise<Installation> =>
  (await import('./install.ts')).installation;
export const loadHeadless = async (): Promise<Headless> => (await import('./headless.ts')).headless;
export const loadDriver = async (): Promise<Driver> => (await import('./driver.ts')).driver;
