// What is installed, and whether it works.
export { examine, listCaveats } from '../doctor/examine.ts';
export { type InstalledPack, listChosenNames, listInstalled, trustsProject } from '../installed.ts';
export { LOCK_FILE, readLock } from '../lock/lock-file.ts';
export { isPresent, sharesUserFolder } from '../presence.ts';
