export { weakening } from './weakening.ts';
