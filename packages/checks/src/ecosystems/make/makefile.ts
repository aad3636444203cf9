// Reads a Makefile's rules, as far as that can be done without running it.
import type { Script, Scripts } from '../../commands/toolset.ts';

const ASSIGNMENT = /^(?:export )?(?<name>\w{1,80})\s{0,40}(?<sign>[:?+]?)=(?<value>.{0,500})/;
const RULE = /^(?<targets>[\w$][^:#=]{0,200})::?(?!:?=)(?<needs>[^;#]*)(?:;(?<recipe>.*))?/;
const VARIABLE = /\$[({](\w+)[)}]/g;
const IGNORES_ALL_ERRORS = /^\.IGNORE:|^MAKEFLAGS\b.*(?: -i\b|--ignore-errors)/;
const IGNORES_ITS_ERROR = /^[@+]?-/;
const MAX_VALUE = 500;
const MAX_TARGETS = 8;

export function readMakefile(text: string): Scripts {
  const lines = text.replace(/\\\r?\n/g, ' ').split(/\r?\n/);
  const variables = readVariables(lines);
  const ending = lines.some((line) => IGNORES_ALL_ERRORS.test(line)) ? ' || true' : '';
  const rules: Scripts = new Map();
  let current: Script[] = [];
  const addRecipeLine = (line: string): void => {
    const command = expand(line, variables)
      .replace(/(?:^|\s)#.*/, '')
      .trim();
    if (command === '') return;
    for (const rule of current)
      rule.lines.push(command + (IGNORES_ITS_ERROR.test(command) ? ' || true' : ending));
  };
  for (const line of lines) {
    if (/^\s/.test(line)) addRecipeLine(line);
    else if (/^(?:define |\.\w+ ?:|%)/.test(line)) current = [];
    const { targets, needs = '', recipe = '' } = RULE.exec(line)?.groups ?? {};
    if (!targets) continue;
    const names = expand(targets, variables).trim().split(/\s+/).slice(0, MAX_TARGETS);
    // `test: FLAGS = -v` sets a variable for the target.
    const prerequisites = needs.includes('=') ? [] : (expand(needs, variables).match(/[\w./-]+/g) ?? []);
    current = names.map((name) => addRule(rules, name, prerequisites));
    addRecipeLine(recipe);
  }
  return rules;
}

function addRule(rules: Scripts, name: string, prerequisites: string[]): Script {
  const rule = rules.get(name) ?? { needs: [], lines: [] };
  rules.set(name, rule);
  for (const prerequisite of prerequisites) rule.needs.push(prerequisite);
  return rule;
}

function readVariables(lines: string[]): Map<string, string> {
  const variables = new Map([['MAKE', 'make']]);
  for (const line of lines) {
    const { name, sign, value = '' } = ASSIGNMENT.exec(line)?.groups ?? {};
    if (!name) continue;
    const earlier = sign === '+' ? (variables.get(name) ?? '') : '';
    const added = expand(value.replace(/\s#.*/, ''), variables).trim();
    variables.set(name, `${earlier} ${added}`.trim().slice(0, MAX_VALUE));
  }
  return variables;
}

function expand(text: string, variables: Map<string, string>): string {
  return text.replace(VARIABLE, (_, name: string) => variables.get(name) ?? `\${${name}}`);
}
