import { parse } from 'jsonc-parser';
import type { ScriptFile } from '../rules.ts';
import { type Step, stepsOf } from './steps.ts';

export interface Recipe {
  /** The recipes that run first. */
  needs: string[];
  /** Each has a shell of its own. */
  lines: string[];
}

export type Recipes = Map<string, Recipe>;

export function parseJson(text: string | undefined): Record<string, unknown> {
  try {
    return Object(parse((text ?? '').replace(/^\ufeff/, '')));
  } catch (error) {
    // Nested too deeply for the tool that reads it, too.
    if (error instanceof RangeError) return {};
    throw error;
  }
}

export function readRecipes(text: string | undefined, file: ScriptFile): Recipes {
  if (!file.key) return readRules(text ?? '', file);
  const scripts: Record<string, unknown> = Object(parseJson(text)[file.key]);
  return new Map(
    Object.entries(scripts).map(([name, value]) => {
      const { command = value, dependencies = [] } = Object(value);
      const needs = [`pre${name}`, `post${name}`].filter((hook) => Object.hasOwn(scripts, hook));
      const lines = [command].flat().filter((line) => typeof line === 'string');
      return [name, { needs: needs.concat(dependencies), lines }];
    }),
  );
}

function readRules(saved: string, { ignoresErrors }: ScriptFile): Recipes {
  const lines = saved
    .replace(/^\ufeff/, '')
    .replace(/\\\r?\n/g, ' ')
    .split(/\r?\n/);
  const variables = new Map<string, string>();
  for (const line of lines) {
    const [, name, sign, value = ''] = /^(?:export )?(\w{1,80}) {0,40}([:?+]?)=(.{0,500})/.exec(line) ?? [];
    if (name)
      variables.set(
        name,
        `${sign === '+' ? (variables.get(name) ?? '').slice(0, 500) : ''} ${value.replace(/^ *["']|["'] *$/g, '')}`.trim(),
      );
  }
  const expand = (line: string): string =>
    line.replace(/\$[({](\w+)[)}]|\{\{ ?(\w+) ?\}\}/g, (whole, a, b) => variables.get(a ?? b) ?? whole);
  const ignoresAll = lines.some((line) => /^\S/.test(line) && ignoresErrors?.test(line));
  const recipes: Recipes = new Map();
  let current: Recipe[] = [];
  const add = (line: string): void => {
    const command = expand(line)
      .replace(/(?:^|\s)#.*/, '')
      .trim();
    const ending = ignoresAll || ignoresErrors?.test(line) ? ' || true' : '';
    if (command) for (const recipe of current) recipe.lines.push(command + ending);
  };
  for (const line of lines) {
    const [, names, needs = '', inline = ''] =
      /^@?([\w$][^:#]{0,200}):(?!:?=):?([^;#]*)(?:;(.*))?/.exec(line) ?? [];
    if (/^\s/.test(line)) add(line);
    if (!names || /^\w+ *[?+]?=/.test(names)) continue;
    current = names
      .trim()
      .split(/\s+/)
      .slice(0, 8)
      .map((name) => {
        const recipe = recipes.get(name) ?? { needs: [], lines: [] };
        recipes.set(name, recipe);
        for (const need of expand(needs).match(/[\w./-]+/g) ?? []) recipe.needs.push(need);
        return recipe;
      });
    add(` ${inline}`);
  }
  return recipes;
}

/** The words of a command that may name recipes, if it runs any. */
export function namesRunBy(command: string, { runner }: ScriptFile): string[] | undefined {
  const start = runner.exec(command);
  return start ? (command.slice(start.index + start[0].length).match(/[^\s"']+/g) ?? []) : undefined;
}

const MAX_DEPTH = 20;

/** Every step that these recipes run, with the recipes that they call written out, each once. */
export function stepsOfRecipes(names: string[], recipes: Recipes, file: ScriptFile): Step[] {
  const seen = new Set<string>();
  const expand = (name: string, depth: number): Step[] => {
    const recipe = recipes.get(name);
    if (!recipe || seen.has(name) || depth > MAX_DEPTH) return [];
    seen.add(name);
    const first = recipe.needs.flatMap((need) => endedBy(expand(need, depth + 1), ''));
    const own = recipe.lines
      .flatMap((line) => endedBy(stepsOf(line), ''))
      .flatMap((step) => {
        const words = namesRunBy(step.text, file) ?? [];
        const called = words.filter((word) => recipes.has(word) && word !== name);
        if (called.length === 0) return step;
        const passed = words.includes('--') ? ` ${words.slice(words.indexOf('--') + 1).join(' ')}` : '';
        const steps = called.flatMap((one) => endedBy(expand(one, depth + 1), ''));
        const last = steps.pop();
        return endedBy(last ? [...steps, ...stepsOf(last.text + passed)] : [], step.joint);
      });
    return [...first, ...own];
  };
  return names.flatMap((name) => endedBy(expand(name, 0), ''));
}

function endedBy(steps: Step[], joint: string): Step[] {
  return steps.map((step, index) => (index === steps.length - 1 ? { ...step, joint } : step));
}
