// A finding, its place in a file, and its fix.
export {
  type Advice,
  applyEdits,
  type Diagnostic,
  type Edit,
  FILE_START,
  findPosition,
  type Position,
} from '../diagnostic.ts';
export { asName, suggest } from '../read/suggest.ts';
