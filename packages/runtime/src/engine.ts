export { runCommand } from './commands/run-command.ts';
export { handleEvent } from './hooks/handle.ts';
