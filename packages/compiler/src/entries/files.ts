// Text, YAML and markdown, read as people write them.
export { MAX_PARSED_LENGTH } from '../parse-limit.ts';
export { codeFinder } from '../read/code-at.ts';
export { readFrontmatter } from '../read/frontmatter.ts';
export { LFS_POINTER_START, readLfsPointer } from '../read/lfs-pointer.ts';
export { getSpan, parseBlocks, passageFinder, splitPassages } from '../read/passages.ts';
export { decodeSource, hasInvalidBytes, readText } from '../read/read-text.ts';
export { isExecutableFile } from '../read/support-file.ts';
export { conform } from '../read/yaml/conform.ts';
export { knownYaml } from '../read/yaml/known-values.ts';
export { readYaml, type Yaml } from '../read/yaml/read-yaml.ts';
