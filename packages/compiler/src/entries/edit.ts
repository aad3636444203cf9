// A pack, changed for one install or build: renamed, narrowed, or joined with others.
export { borrowFrom } from '../bundle/borrow.ts';
export { inPlugin } from '../bundle/in-plugin.ts';
export { joinPackCode, keepSkillCode, liftSkillHooks } from '../bundle/pack-code.ts';
export { renameInPack } from '../bundle/rename.ts';
export { filterPack, PACK_WIDE, selectWithNeeds } from '../bundle/select.ts';
export { getCodeFolder } from '../render/code.ts';
