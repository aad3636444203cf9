export { keepEnd, keepStart } from './cut.ts';
export { decodeText, detectEncoding } from './decode-text.ts';
export { findFences } from './fences.ts';
export { fold } from './fold.ts';
export { asList, asRecord, asText, isMapping, type Json, parseObject } from './json.ts';
export { looseSpelling } from './loose-spelling.ts';
export { findSecrets, maskSecrets, maskSecretsInJson } from './secrets.ts';
export { isReservedOnWindows, slugify } from './slug.ts';
