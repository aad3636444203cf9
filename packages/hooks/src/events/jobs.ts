const ENDS =
  /\b(?:test|tests|check|build|lint|typecheck|compile|install|ci|verify|sleep|pytest|jest|tsc|rspec|phpunit|ctest|vitest run|cargo clippy|git (?:clone|fetch|pull|push)|gh (?:run watch|pr checks))\b/;
const GOES_ON =
  /--watch|\s-w\b|\b(?:dev|serve|server|runserver|start|preview|nodemon|while|infinity|up|tail -f)\b|[:-]watch\b/i;

/** Whether a background command will end by itself. One that is not known to may be a server, which never does. */
export function endsByItself(command: string): boolean {
  return ENDS.test(command) && !GOES_ON.test(command);
}
