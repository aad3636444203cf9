import { isDeepStrictEqual } from 'node:util';
import { withFrontmatter } from '@omk-skills/adapter-kit/build';
import { knownYaml } from '@omk-skills/compiler/files';
import { isMap, parseDocument } from 'yaml';

const ANCHOR = /(^|\s)&\w/;
const FENCES = /^\s*---[ \t]*\n|---[ \t]*\n?$/g;

/** The frontmatter block for `keys`. Where `original` is sound YAML, its comments and its order survive. */
export function writeFrontmatter(original: string, keys: Record<string, unknown>): string {
  const yaml = original.replace(FENCES, '');
  const known = knownYaml.get(yaml);
  if (known === JSON.stringify(keys) && !ANCHOR.test(yaml)) return `---\n${yaml}---\n`;
  const document = parseDocument(yaml);
  // An alias could be left without its anchor.
  if (document.errors.length > 0 || !isMap(document.contents) || ANCHOR.test(yaml))
    return withFrontmatter(keys, '');

  const before: Record<string, unknown> = document.toJS();
  const edited = [...new Set([...Object.keys(before), ...Object.keys(keys)])].filter(
    (key) => !isDeepStrictEqual(before[key], keys[key]),
  );
  if (edited.length === 0) return `---\n${yaml}---\n`;
  for (const key of edited) {
    if (keys[key] === undefined) document.delete(key);
    else document.set(key, document.createNode(keys[key], { flow: true, aliasDuplicateObjects: false }));
  }
  return `---\n${document.toString({ lineWidth: 0, flowCollectionPadding: false, doubleQuotedAsJSON: true })}---\n`;
}
