// How to write under `.omk/`. Where each thing lies is in `./paths`.
export { ensureDir, isDiskFull, isUnwritable, readIfFile, readTail, writeWhole } from '../files.ts';
export { listEntries } from '../folder.ts';
export { shortHash } from '../hash.ts';
export { acquireLock } from '../lock.ts';
export { randomId } from '../random-id.ts';
export { TOOL_OPT_OUTS } from '../tool-opt-outs.ts';
