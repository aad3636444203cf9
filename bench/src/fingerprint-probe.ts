// Runs in a fresh process, as a hook does, and times the fingerprint alone.
import { fingerprint, readTree } from '../../packages/runtime/src/project/tree.ts';

const started = performance.now();
const tree = readTree(process.cwd());
const hash = fingerprint(tree, { except: [] });
console.log(JSON.stringify({ time: performance.now() - started, files: tree.size, hash }));
