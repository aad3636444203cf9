/** The installer's questions, and what it says before them. */
export const install = {
  checks: (pack: string): string =>
    `${pack} brings commands, which its workflows run in your project as checks:`,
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
  kept: (file: string): string => `You edited ${file}, so it is kept. Pass --force to discard your edit.`,
  changes: (harness: string, count: number, folder: string, packs: string): string =>
    `${harness}: ${count} files change under ${folder}, leaving ${packs || 'no packs'}`,
  trusts: (harness: string, packs: string): string =>
    `${harness}: the packs that came with this project will start to act: ${packs}`,
  goOn: 'Go on? [Y/n] ',
  declined: 'Nothing was changed.',
  whichHarness: (ids: string): string => `No harness was found. Install for which (${ids})? `,
};
