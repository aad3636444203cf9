export { assembleBundle, type Bundle, type Runtime } from './bundle/assemble.ts';
export { hashFile } from './file-hash.ts';
export { readCode } from './read/code/read-code.ts';
export { type PackReading, readPacks } from './read/read-packs.ts';
export { reuseUnchangedFiles } from './read/reuse.ts';
export { remember } from './remember.ts';
export { type CompiledPack, compilePack, packCompiler } from './render/pack.ts';
export type { PackSource, RoleSource, SkillSource, SourceDocument } from './source.ts';
