import type { Toolset } from '../../commands/toolset.ts';

export const tools: Toolset = {
  tools: [
    { commands: ['bats'], purpose: 'test' },
    { commands: ['prove'], purpose: 'test' },
    { commands: ['shellcheck'], purpose: 'lint' },
  ],
  launchers: ['if', 'then', 'else', 'do', '!', '{', 'exec', 'time', 'env'],
  interpreters: ['sh', 'bash', 'zsh', 'dash', 'source'],
};
