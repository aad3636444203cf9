/** The installer's questions, and what it says before them. */
export const install = {
  checks: (pack: string): string =>
    `${pack} brings commands, which its workflows run in your project as checks:`,
  script: (path: string): string => `${path}, a script of the skill`,
  inFolder: (folder: string): string => `, in ${folder}`,
  skipped: ({
    pack,
    kind,
    name,
    winner,
  }: {
    pack: string;
    kind: string;
    name: string;
    winner: string;
  }): string =>
    `The ${kind === 'skills' ? 'skill' : 'role'} "${name}" of ${pack} is skipped: the one in ${winner} is used instead.`,
  code: (pack: string): string => `${pack} brings code that runs by itself, with your rights:`,
  server: (name: string): string => `MCP server ${name}:`,
  hook: (event: string, skill?: string): string =>
    `hook at ${event}${skill ? `, once the skill ${skill} is loaded` : ''}:`,
  allowCode: 'Allow this code? [y/N] ',
  codeLeftOut: 'These servers and hooks are left out, and will not run. To take them, pass --allow-code.',
  outOfScope: (harness: string, pack: string, kind: 'servers' | 'hooks' | 'instructions'): string =>
    `${harness} takes no ${kind === 'servers' ? 'MCP servers' : kind} from a project, so those of ${pack} are left out. To have them, install it with --scope user.`,
  ownServer: (harness: string, name: string): string =>
    `${harness}: you have an MCP server "${name}" already, so that one is used.`,
  kept: (file: string): string => `You edited ${file}, so it is kept. Pass --force to discard your edit.`,
  changes: (harness: string, count: number, folder: string, packs: string): string =>
    `${harness}: ${count} files change under ${folder}, leaving ${packs || 'no packs'}`,
  trusts: (harness: string, packs: string): string =>
    `${harness}: the packs that came with this project will start to act: ${packs}`,
  movedTag: ({ pack, tag, from, to }: Record<'pack' | 'tag' | 'from' | 'to', string>): string =>
    `The tag ${tag} of ${pack} was moved, from ${from.slice(0, 7)} to ${to.slice(0, 7)}.`,
  followTags: (tags: string[]): string => `Go on, and follow ${tags.join(', ')}? [y/N] `,
  staysAtCommit: (pack: string, scope: string): string =>
    `${pack} stays as it is. To see what changed and follow the tag, run \`omk-skills update ${pack} --scope ${scope}\` at a terminal, without --yes. Or \`install\` its source again.`,
  invisibleCharacters: (pack: string): string =>
    `${pack} has invisible characters, which a model reads and you would not see:`,
  andMore: (count: number): string => `and ${count} more`,
  removesLock: (file: string): string =>
    `This also removes ${file}, which is committed. If your team still uses it, \`git restore\` brings it back.`,
  goOn: 'Go on? [Y/n] ',
  declined: 'Nothing was changed.',
  whichHarness: (ids: string): string => `No harness was found. Install for which (${ids})? `,
};
