export { lint } from './lint.ts';
export { reportText } from './reporters/text.ts';
