/** A file's text, or a description of one that cannot be shown, with how to make it. */
export type ExampleFile = string | { shown: string; contents: () => string | Uint8Array } | { link: string };

/** A small folder, by path. A rule's examples are both its test and its documentation. */
export type Example = Record<string, ExampleFile>;

interface SkillParts {
  name?: string;
  /** Lines of frontmatter, after the name and the description. */
  keys?: string[];
  body?: string;
}

export function skill({ name = 'ship', keys = [], body = 'Do the work.' }: SkillParts = {}): Example {
  const frontmatter = [`name: ${name}`, 'description: Use when a change is ready.', ...keys];
  return rawSkill(frontmatter, body, name);
}

export function rawSkill(frontmatter: string[], body = 'Do the work.', folder = 'ship'): Example {
  return { [`${folder}/SKILL.md`]: ['---', ...frontmatter, '---', body, ''].join('\n') };
}

interface WorkflowParts extends SkillParts {
  /** Lines of `workflow`, besides its start and its phases. */
  declares?: string[];
  /** The phases after `working`, which are by default just a final `done`. */
  others?: string[];
}

/** A skill whose workflow starts in a phase `working`, defined as given. */
export function workflowSkill(working = '{ next: [done] }', parts: WorkflowParts = {}): Example {
  const { declares = [], others = ['done: { final: true }'], keys = [] } = parts;
  const phases = [`working: ${working}`, ...others].map((line) => `  ${line}`);
  const workflow = ['start: working', ...declares, 'phases:', ...phases].map((line) => `  ${line}`);
  return skill({ ...parts, keys: [...keys, 'workflow:', ...workflow] });
}

/** A skill whose one transition has this gate. */
export function gatedSkill(gate: string, parts?: WorkflowParts): Example {
  return workflowSkill(`{ next: [{ to: done, requires: [${gate}] }] }`, parts);
}
