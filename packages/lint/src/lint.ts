import { join, resolve } from 'node:path';
import type { Adapter } from '@omk-skills/adapter-kit/build';
import { type PackReading, type PackSource, readPacks } from '@omk-skills/compiler';
import type { Diagnostic } from '@omk-skills/compiler/diagnostics';
import type { FolderSurvey } from '@omk-skills/compiler/survey';
import { isInside } from '@omk-skills/project';
import { findConfig, readConfig } from './config-file.ts';
import { type Directive, findDirectives, isSilenced } from './directives.ts';
import { withoutLossyFixes } from './fix.ts';
import { readPluginParts } from './model/plugin-parts.ts';
import { createProject, type PackLoader, type Project } from './model/project.ts';
import type { Rule } from './rule.ts';
import { deadLink } from './rules/content/dead-link.ts';
import { unsafeWorkflow } from './rules/content/unsafe-workflow.ts';
import { RULE_GROUPS, RULES } from './rules/index.ts';
import { isConfigPath, listInstalledDependencies, listNeighbours, readingScope } from './scope.ts';
import { textReader } from './texts.ts';

export interface LintOptions {
  /** The harnesses that the skills have to work in. */
  adapters: Adapter[];
  /** Every harness, whose tools, keys and variables the skills may name. Default: `adapters`. */
  knownAdapters?: Adapter[];
  /** Folders of packs that references may also name. Read only when needed, and never reported on. */
  libraries: string[];
  /** Where to look for omk.config.json when there is none above the first path. */
  cwd?: string;
  /** Reads the plugins among the packs as `import` does. Undefined if there are none. */
  translate?(reading: PackReading): TranslatedReading | undefined;
}

export interface TranslatedReading extends Pick<PackReading, 'packs' | 'diagnostics'> {
  /** The same finding, at its place in the file that was translated. None for text that came from elsewhere. */
  traceToSource(finding: Diagnostic): Diagnostic | undefined;
  findSourceFile(file: string): string;
}

export interface LintResult {
  packs: PackSource[];
  /** How many agents, commands, hook files and manifests were read. */
  pluginFiles: number;
  /** SKILL.md files under the paths that are not among their skills, and were not read. */
  leftOut: string[];
  diagnostics: Diagnostic[];
}

/** Every rule, on files and folders, as the config and the files' own comments tune them. */
export function lint(given: string[], options: LintOptions): LintResult {
  const paths = given.map((path) => resolve(path));
  const sources = paths.filter((path) => !isConfigPath(path));
  const configFile =
    paths.find(isConfigPath) ?? [paths[0], options.cwd].map((from) => from && findConfig(from)).find(Boolean);
  const config = configFile ? readConfig(configFile) : undefined;
  const severities = config?.config.lint?.rules ?? {};

  const reading = readPacks(sources.map(readingScope));
  const { packs, diagnostics, surveys } = reading;
  const translated = options.translate?.(reading);
  const plugins = readPluginParts(surveys, diagnostics);
  const isAsked = (file: string): boolean => sources.some((path) => isInside(path, file));
  const neighbours: PackLoader = () => readPacks(sources.flatMap(listNeighbours)).packs;
  const project = createProject(packs, [neighbours, ...otherPacks(packs, options)], {
    ...options,
    config,
    plugins,
    ruleIds: [...RULES.keys()],
  });
  const isOn = ({ id }: Rule): boolean => severities[id] !== 'off';
  // What a build translates or carries along is portable, and its commands and agents have to be so too.
  const isForTranslated = (rule: Rule): boolean =>
    Boolean(translated && (RULE_GROUPS.Portability?.includes(rule) || rule === deadLink));
  const unportable = translated
    ? check(
        createProject(translated.packs, [], { ...project, findSourceFile: translated.findSourceFile }),
        [],
        (rule) => isOn(rule) && isForTranslated(rule),
      ).flatMap((finding) => translated.traceToSource(finding) ?? [])
    : [];
  const found = check(
    project,
    [...diagnostics, ...unportable],
    (rule) => isOn(rule) && !isForTranslated(rule),
  )
    .filter(({ file, rule }) => file === configFile || isAsked(file) || rule === unsafeWorkflow.id)
    .flatMap((diagnostic) => {
      const severity = severities[diagnostic.rule] ?? diagnostic.severity;
      return severity === 'off' ? [] : [{ ...diagnostic, severity }];
    });
  return {
    packs,
    pluginFiles: [plugins.manifests, plugins.hookFiles, plugins.serverFiles, plugins.pages].flat().length,
    leftOut: listLeftOut(surveys).filter(isAsked),
    diagnostics: withoutLossyFixes(unsilenced(found)),
  };
}

/**
 * The errors alone, for a build. No config and no comment can talk it past a `blocking` one, since that would
 * break at run time. The `warnings` are those about text that is lost or cut.
 */
export function checkForBuild(
  dirs: string[],
  options: LintOptions,
): {
  packs: PackSource[];
  blocking: Diagnostic[];
  warnings: Diagnostic[];
  leftOut: string[];
} {
  const reading = readPacks(dirs);
  const { packs, diagnostics } = options.translate?.(reading) ?? reading;
  const plugins = readPluginParts([], diagnostics);
  const project = createProject(packs, otherPacks(packs, options), { ...options, plugins, ruleIds: [] });
  const isError = ({ severity }: Rule | Diagnostic): boolean => severity === 'error';
  const found = check(project, diagnostics, isError);
  return {
    packs,
    blocking: found.filter((one) => isError(one) && !RULES.get(one.rule)?.buildable),
    warnings: unsilenced(found.filter(({ rule }) => rule === 'invalid-byte' || rule === 'spec-limit')),
    leftOut: listLeftOut(reading.surveys),
  };
}

function listLeftOut(surveys: FolderSurvey[]): string[] {
  return surveys.flatMap(({ root, leftOut }) => leftOut.map((path) => join(root, path)));
}

function otherPacks(packs: PackSource[], { libraries }: LintOptions): PackLoader[] {
  return [() => readPacks(libraries).packs, () => readPacks(packs.flatMap(listInstalledDependencies)).packs];
}

/** What reading found and what the wanted rules find, each once, with a hint, in the order of the files. */
function check(project: Project, fromReading: Diagnostic[], isWanted: (rule: Rule) => boolean): Diagnostic[] {
  const fromRules = [...RULES.values()]
    .filter(isWanted)
    .flatMap(({ id, severity, check }) =>
      Array.from(check?.(project) ?? [], ({ at, ...advice }) => ({ ...at, rule: id, severity, ...advice })),
    );
  // A fault in a partial is found by every file that uses it.
  const distinct = new Map(
    [...fromReading, ...fromRules].map((one) => [
      [one.file, one.line, one.column, one.message].join('\0'),
      one,
    ]),
  );
  return [...distinct.values()]
    .map((diagnostic) => ({ ...diagnostic, hint: diagnostic.hint ?? RULES.get(diagnostic.rule)?.hint }))
    .sort(
      (a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column,
    );
}

function unsilenced(diagnostics: Diagnostic[]): Diagnostic[] {
  const textOf = textReader();
  const byText = new Map<string, Directive[]>();
  return diagnostics.filter((diagnostic) => {
    const text = textOf(diagnostic);
    const directives = byText.get(text) ?? findDirectives(text);
    byText.set(text, directives);
    return !isSilenced(diagnostic, directives);
  });
}
