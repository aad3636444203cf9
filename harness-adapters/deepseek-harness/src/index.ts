import type { Driver } from '@omk-skills/adapter-kit/driver';
import type { Headless } from '@omk-skills/adapter-kit/headless';
import type { Installation } from '@omk-skills/adapter-kit/install';

export { adapter } from './adapter.ts';
export { dialect } from './dialect.ts';
export const loadInstallation = async (): Promise<Installation> =>
  (await import('./install.ts')).installation;
export const loadHeadless = async (): Promise<Headless> => (await import('./headless.ts')).headless;
export const loadDriver = async (): Promise<Driver> => (await import('./driver.ts')).driver;
