export { runCommand } from './command.ts';
export { handleEvent } from './hook.ts';
