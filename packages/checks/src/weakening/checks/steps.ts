import { keepStart } from '@omk-skills/text';
import type { Purpose } from '../rules.ts';
import { ECOSYSTEMS } from '../tables.ts';
import { readSource } from '../text/source.ts';
import { SHELL_SYNTAX } from '../text/tokens.ts';

/** One simple command of a shell line or script. */
export interface Step {
  text: string;
  /** The operator that follows it. None ends a shell, whose failure ends the whole. */
  joint: string;
  purpose?: Purpose;
  /** The program with its subcommand, and the words after those. */
  tool: string;
  args: string[];
  /** It is in an ecosystem's table. Of any other, the purpose is a guess from its name. */
  isKnown?: boolean;
}

const MAX_STEP = 2000;
const LAUNCHER =
  /^(?:[@+({!-]+ ?|\w+=\S* |(?:if|then|else|do|exec|time|env|cross-env|npx|bunx|uvx|c8|nyc)(?: -\S+)* |(?:pnpm|yarn|npm|bundle) (?:exec|dlx) |(?:uv|poetry|pdm|pipenv|hatch) run |(?:\S*python[\d.]*|coverage run) -m |\S*\/(?:\.?bin)\/|\.\/(?=gradlew|mvnw))+/;
const IDLE =
  /^(?:true|:|echo|printf|exit(?: 0)?$|cd|pwd|ls|sleep|cat|set|export|rm|mkdir|cp|touch|fi|done|\})(?: |$)|^$|^\S+ (?:--version|--help|-[ec] ["']?(?:0|1|true|pass|(?:process\.)?exit\(0?\))?["']?)$/;
const NAMED_FOR: Record<Purpose, RegExp> = {
  types: /type-?check/,
  test: /(?<![a-z])(?:tests?|specs?|e2e|check|verify)(?![a-z])/,
  lint: /(?<![a-z])(?:lint|validate)(?![a-z])/,
  build: /(?<![a-z])(?:build|compile)(?![a-z])/,
};
const PURPOSES = Object.keys(NAMED_FOR) as Purpose[];

export function stepsOf(script: string): Step[] {
  const { code, plain } = readSource(script.replace(/\\\r?\n/g, ' '), SHELL_SYNTAX);
  const steps: Step[] = [];
  let start = 0;
  for (const { 0: joint, index } of code.matchAll(/&&|\|\|?|[;\n]|(?<![>&])&(?![>&])|$/g)) {
    const text = keepStart(plain.slice(start, index).replace(/\s+/g, ' ').trim(), MAX_STEP);
    if (text) steps.push(stepOf(text, joint));
    start = index + joint.length;
  }
  return steps;
}

function stepOf(text: string, joint: string): Step {
  const command = text.replace(LAUNCHER, '');
  const wordsOf = (rest: string): string[] =>
    rest.match(/(?:"[^"]*"?|'[^']*'?|[^\s"'])+/g)?.map((word) => word.replace(/["']/g, '')) ?? [];
  if (IDLE.test(command)) return { text, joint, tool: '', args: [] };
  for (const purpose of PURPOSES)
    for (const { tools } of ECOSYSTEMS) {
      const tool = tools?.[purpose]?.exec(command)?.[0];
      if (tool)
        return { text, joint, purpose, tool, isKnown: true, args: wordsOf(command.slice(tool.length)) };
    }
  const [program = '', ...args] = wordsOf(command);
  // Of a program that we do not know, only the name says what it is for: `node scripts/check.js`.
  const named = args.findIndex((word) => !word.startsWith('-') && word !== 'run');
  const takesName =
    /^(?:node|tsx|bun|deno|(?:ba|z)?sh|python[\d.]*|ruby|php|p?npm|yarn|make|just|turbo|nx|composer|rake|\$[({]MAKE.)$/.test(
      program,
    );
  const tool = takesName && named >= 0 ? `${program} ${args[named]}` : program;
  const purpose = PURPOSES.find((one) => NAMED_FOR[one].test(tool));
  return { text, joint, purpose, tool, args: takesName ? args.filter((_, index) => index > named) : args };
}

export const doesNothing = (steps: Step[]): boolean => steps.every(({ tool }) => !tool);
