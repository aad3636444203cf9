// An extension that gives pi a shell. Its own tool needs a bash that can fork, and under Wine none can.
import { spawnSync } from 'node:child_process';

export default (pi) =>
  pi.registerTool({
    name: 'cmd',
    label: 'cmd',
    description: 'Runs a command in cmd.exe.',
    parameters: { type: 'object', properties: { command: { type: 'string' } }, required: ['command'] },
    async execute(_id, { command }) {
      const { stdout, stderr } = spawnSync(command, { shell: true, encoding: 'utf8' });
      return { content: [{ type: 'text', text: stdout + stderr }], details: {} };
    },
  });
