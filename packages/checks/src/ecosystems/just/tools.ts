import type { Script, ScriptRunner, Scripts, Toolset } from '../../commands/toolset.ts';

const ASSIGNMENT = /^(?:export )?(?<name>[\w-]{1,80}) {0,40}:= {0,40}["']?(?<value>[^"']{0,500})/;
const RECIPE = /^@?(?<name>\w[\w-]{0,80})(?<parameters> [^:]{0,200})?:(?!=)(?<needs>[^#]*)/;
const VARIABLE = /\{\{ ?([\w-]+) ?\}\}/g;
const IGNORES_ITS_ERROR = /^@?-/;

export const just: ScriptRunner = {
  files: ['justfile', 'Justfile', 'JUSTFILE', '.justfile', '.Justfile'],
  commands: ['just'],
  readScripts: readJustfile,
  hasDefault: true,
};

export const tools: Toolset = { scriptRunners: [just] };

/** A recipe that needs an argument is left out, as no check can run it by its name alone. */
function readJustfile(text: string): Scripts {
  const lines = text.replace(/\\\r?\n/g, ' ').split(/\r?\n/);
  const assignments = lines.map((line) => ASSIGNMENT.exec(line)?.groups).filter((one) => one !== undefined);
  const variables = new Map(assignments.map(({ name, value }) => [name, value]));
  const recipes: Scripts = new Map();
  let current: Script | undefined;
  for (const line of lines) {
    const { name, parameters = '', needs = '' } = RECIPE.exec(line)?.groups ?? {};
    if (name) {
      current = { needs: needs.match(/[\w-]+/g) ?? [], lines: [] };
      if (!needsArgument(parameters)) recipes.set(name, current);
    } else if (/^\s+[^\s#]/.test(line)) {
      const command = line.replace(VARIABLE, (_, used) => variables.get(used) ?? `$${used}`).trim();
      current?.lines.push(IGNORES_ITS_ERROR.test(command) ? `${command} || true` : command);
    }
  }
  return recipes;
}

/** `*args` and `mode="fast"` are optional. */
function needsArgument(parameters: string): boolean {
  const withoutDefaults = parameters.replace(/ ?= ?(?:"[^"]*"|'[^']*'|\S+)/g, '=');
  return withoutDefaults.split(' ').some((one) => one !== '' && !one.startsWith('*') && !one.endsWith('='));
}
