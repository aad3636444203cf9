// Where packs come from, and what is new there.
export { writeArchive } from '../packs/archive.ts';
export { listNeededNames } from '../packs/built-in.ts';
export type { Pack } from '../packs/pack.ts';
export { listSourceFiles } from '../packs/source-files.ts';
export { fetchDependencies } from '../sources/dependencies.ts';
export { type MovedTag, readSourceNews, type SourceNews } from '../sources/news.ts';
export { COMPILED_DIR } from '../sources/on-disk.ts';
export { PackSources } from '../sources/pack-sources.ts';
