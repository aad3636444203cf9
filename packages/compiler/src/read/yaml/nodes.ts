import { looseSpelling } from '@omk-skills/text';
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, type Pair, type YAMLMap } from 'yaml';
import type { Span } from '../../diagnostic.ts';

export type Path = (string | number)[];
export type Part = 'key' | 'value';

/** Where a value, or its key, is written; else its nearest ancestor. */
export function findSpan(document: Document, path: Path, part: Part): Span {
  let node: unknown = document.contents;
  let shown: unknown;
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(document);
    // A single value stands for a list of one.
    if (!isSeq(node) && String(step) === '0' && !(isMap(node) && findPair(node, '0'))) continue;
    const pair = isMap(node) ? findPair(node, String(step)) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    if (!pair && !isNode(node)) break;
    shown = pair && (part === 'key' || !isNode(node)) ? pair.key : node;
  }
  const [start = 0, end = 0] = (isNode(shown) && shown.range) || [];
  return { start, end };
}

function findPair({ items }: YAMLMap, name: string): Pair | undefined {
  const keyOf = ({ key }: Pair): string => (isScalar(key) ? String(key.value) : '');
  return (
    items.find((pair) => keyOf(pair) === name) ??
    items.find((pair) => looseSpelling(keyOf(pair)) === looseSpelling(name))
  );
}
