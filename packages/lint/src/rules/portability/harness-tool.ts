import type { Adapter, Tool } from '@omk-skills/adapter-kit/build';
import { type ToolName, toolNames } from '@omk-skills/compiler/syntax';
import { looseSpelling } from '@omk-skills/text';
import { skill } from '../../example.ts';
import { type Body, isInCode, listPartials, matchesInBody, readLine } from '../../model/body.ts';
import type { Finding } from '../../model/finding.ts';
import { atOffset } from '../../model/places.ts';
import type { Project } from '../../model/project.ts';
import { namesHarness, titles } from '../../model/words.ts';
import type { Rule } from '../../rule.ts';

/** Every model has a way to do these, and takes it whatever the tool is called. */
const EVERYDAY_TOOLS: Tool[] = ['shell', 'read', 'write', 'edit', 'search'];
const FORBIDS = /\b(?:never|not|don't|no|without|avoid|disables?)\b[^.;:,]{0,30}(?:, )?[`*]*$/i;
const ALLOWS_FOR_LACK = /\b(?:unavailable|fall ?back|equivalent|(?:if|when|where)\b[^.]{0,40}\bavailable)\b/i;
/** A line with this many tools lists them, and asks for none. */
const LIST_LENGTH = 3;

export const harnessTool: Rule = {
  id: 'harness-tool',
  severity: 'warning',
  summary:
    "The prose asks for a tool for questions, subagents, to-dos or the web by one harness's name, so the others' models are told of a tool that they lack. It is no finding where the text forbids the tool or says what to do without it, nor in a skill whose description names a harness.",
  hint: 'Use `{{tool "…"}}`.',
  bad: skill({ body: 'Confirm with AskUserQuestion.' }),
  good: skill({ body: 'Confirm with {{tool "ask-user"}}.' }),
  *check(project) {
    const { skills, roles, packs, knownAdapters } = project;
    const tools = toolNames(knownAdapters);
    const notable = [...tools].filter(([, { means }]) => !means.some((one) => EVERYDAY_TOOLS.includes(one)));
    if (notable.length === 0) return;
    const pattern = new RegExp(`\\b(?:${notable.map(formatPattern).join('|')})`);
    // Far quicker than the pattern, and it rules out most texts.
    const marks = [' tool', ...notable.filter(([, { distinctive }]) => distinctive).map(([name]) => name)];
    // One that is about a harness speaks of its tools.
    const documents = [...skills, ...roles].filter(
      ({ frontmatter }) => !namesHarness(frontmatter.description, knownAdapters),
    );
    for (const body of [...documents, ...packs.flatMap(listPartials)])
      if (marks.some((mark) => body.text.includes(mark))) yield* checkBody(body, pattern, tools, project);
  },
};

/** A name that is also a plain word, such as Agent, counts only before the word "tool". A setting may have a tool's name. */
function formatPattern([name, { distinctive }]: [string, ToolName]): string {
  if (distinctive) return `${name}\\b(?!=|\`? setting)`;
  return /^[A-Z]/.test(name) ? `${name}(?=[\`*]* tool\\b)` : `(?<=\`)${name}(?=\` tool\\b)`;
}

function* checkBody(
  body: Body,
  pattern: RegExp,
  tools: Map<string, ToolName>,
  project: Project,
): Generator<Finding> {
  const firstUses = new Map<Tool, { name: string; offset: number }>();
  const providedFor = new Set<Tool>();
  for (const { 0: name, index } of matchesInBody(body, pattern)) {
    const tool = tools.get(name)?.means.at(-1);
    if (!tool || isInCode(body, index, ['code'])) continue;
    const { line, before } = readLine(body, index);
    const named = [...new Set(line.match(/\w+/g))].filter((word) => tools.has(word));
    const owners = named.filter(
      (word) => tools.get(word)?.distinctive && tools.get(word)?.means.includes(tool),
    );
    const hasOtherName = owners.some((word) => !shareHarness(tools.get(word), tools.get(name)));
    if (hasOtherName || ALLOWS_FOR_LACK.test(line) || namesHarness(line, project.knownAdapters))
      providedFor.add(tool);
    else if (!firstUses.has(tool) && !FORBIDS.test(before) && named.length < LIST_LENGTH)
      firstUses.set(tool, { name, offset: index });
  }
  for (const [tool, { name, offset }] of firstUses) {
    const lacking = project.adapters.filter((adapter) => !hasTool(adapter, tool, name));
    if (lacking.length > 0 && !providedFor.has(tool))
      yield {
        at: atOffset(body, offset),
        message: `There is no \`${name}\` tool in ${titles(lacking)}.`,
        hint: `Write \`{{tool "${tool}"}}\`, which gives each harness its own.`,
      };
  }
}

function shareHarness(one: ToolName | undefined, other: ToolName | undefined): boolean {
  return one?.having.some((adapter) => other?.having.includes(adapter)) === true;
}

/** A model takes `web_search` for `WebSearch`. */
function hasTool({ capabilities }: Adapter, tool: Tool, name: string): boolean {
  return capabilities.tools[tool].names.map(looseSpelling).includes(looseSpelling(name));
}
