// Shows that reading a prompt or a reply takes linear time, on texts made of one repeated piece.
// Usage: pnpm exec tsx bench/src/intent-growth.ts [THOUSANDS_OF_CHARACTERS]
import { dialect as codex } from '@omk-skills/adapter-codex/dialect';
import { dialect as kimi } from '@omk-skills/adapter-kimi/dialect';
import * as intent from '@omk-skills/intent';

const FACTOR = 8;
// Halfway, by ratio, between linear and quadratic growth.
const LIMIT = FACTOR ** 1.5;
const size = Number(process.argv[2] ?? 160) * 1000;
const keywords = [{ name: 'ralph', triggers: ['deep dive'] }, { name: 'cancel' }];
const markup = intent.mergeMarkup([codex.markup, kimi.markup]);

const READERS: Record<string, (text: string) => unknown> = {
  'before a name': (text) => intent.detect(`${text} use $ralph`, keywords, { markup }),
  'after a name': (text) => intent.detect(`$ralph ${text}`, keywords, { markup }),
  stop: intent.readStop,
  choice: (text) => intent.readChoice(text, { approve: [], revise: [] }),
  continue: intent.isBareContinue,
  waiver: (text) => intent.readWaiver(`waive ${text}`, ['lint']),
  verdict: (text) => intent.readVerdict(`${text}\nVERDICT: APPROVE`),
};
const PIECES = [
  ...' \n\t,.*`"\'“<([$a停',
  ...['$ralph ', 'deep ', 'please ', 'stop ', '[$ralph](', '<a>', '<system-reminder>', '```\n', '> a\n'],
  ...['error: ', 'log:\n', '--- a\n', "' "],
];

/** The least CPU time of three, in milliseconds. */
function measure(read: (text: string) => unknown, piece: string, length: number): number {
  const text = `x${piece.repeat(length / piece.length)}x`;
  const once = (): number => {
    const start = process.cpuUsage();
    read(text);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  };
  return Math.min(once(), once(), once());
}

console.log(
  `CPU time at ${size} characters, and its ratio to that at 1/${FACTOR} of them (linear: ${FACTOR}).`,
);
for (const [name, read] of Object.entries(READERS))
  for (const piece of PIECES) {
    const [small = 0, large = 0] = [size / FACTOR, size].map((length) => measure(read, piece, length));
    const ratio = large / Math.max(small, 1);
    if (ratio > LIMIT) process.exitCode = 1;
    const figures = `${large.toFixed(0).padStart(6)} ms  x${ratio.toFixed(1).padEnd(5)}`;
    console.log(`${figures} ${name} ${JSON.stringify(piece)}${ratio > LIMIT ? '  NOT LINEAR' : ''}`);
  }
