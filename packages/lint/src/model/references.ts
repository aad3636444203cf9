import { type PackSource, remember, type SkillSource } from '@omk-skills/compiler';
import { listNextSkills } from '@omk-skills/workflow';
import { type Document, isSkill } from './document.ts';
import type { FileLocation, Path } from './finding.ts';
import { listGateNames } from './gates.ts';
import { atValue } from './places.ts';
import type { Directory, Member, Project } from './project.ts';

export interface Reference {
  name: string;
  /** Lazy, since nearly every reference is sound. */
  at(): FileLocation;
}

/** The values of one helper, such as `{{role "…"}}`, in a body, its phase sections and its partials. */
export function listTags(document: Document, kind: 'skill' | 'role' | 'command'): Reference[] {
  return listAllTags(document).filter((tag) => tag.kind === kind);
}

// Remembered, because a watched build asks again about every document that did not change.
const listAllTags = remember((document: Document) =>
  [document, ...(isSkill(document) ? document.sections : [])]
    .flatMap(({ body }) => body.references)
    .map(({ kind, value, file, position }) => ({ kind, name: value, at: () => ({ file, ...position() }) })),
);

/** `{{command "phase verifying"}}` has the name `phase` and the argument `verifying`. */
export function listCommands(document: Document, wanted?: string): (Reference & { argument?: string })[] {
  return listTags(document, 'command').flatMap(({ name: words, at }) => {
    const [name = '', second = ''] = words
      .trim()
      .split(/\s+/)
      .filter((word) => word !== '--onward');
    // Anything but a plain name stands for one that the model fills in: <name>, NAME, --flag.
    const argument = /^[a-z0-9][\w-]*$/.test(second) ? second : undefined;
    return wanted && name !== wanted ? [] : [{ name, argument, at }];
  });
}

/** A skill that this one starts, with what it passes. */
export interface Invocation {
  name: string;
  path: Path;
  args?: string;
  argsPath: Path;
}

export function listHandoffs({ frontmatter }: SkillSource): Invocation[] {
  const entries = [frontmatter['next-skill'] ?? []].flat();
  return listNextSkills(frontmatter).map(({ skill, args }, index) => {
    const entry = entries[index];
    const path = ['next-skill', index];
    if (typeof entry !== 'object') return { name: skill, path, args, argsPath: ['next-skill-args'] };
    const argsPath = entry.args === undefined ? ['next-skill-args'] : [...path, 'args'];
    return { name: skill, path: [...path, 'skill'], args, argsPath };
  });
}

export function listCalls({ frontmatter }: SkillSource): Invocation[] {
  return Object.entries(frontmatter.workflow?.phases ?? {}).flatMap(([phase, { calls }]) => {
    const path = ['workflow', 'phases', phase, 'calls'];
    return calls
      ? [{ name: calls.skill, path: [...path, 'skill'], args: calls.args, argsPath: [...path, 'args'] }]
      : [];
  });
}

function skillReferences(document: Document): Reference[] {
  const started = listCommands(document, 'start').flatMap(({ argument, at }) =>
    argument ? [{ name: argument, at }] : [],
  );
  const inText = [...listTags(document, 'skill'), ...started];
  if (!isSkill(document)) return inText;
  const members = (document.frontmatter.pipeline ?? []).map((name, index) => ({
    name,
    path: ['pipeline', index],
  }));
  const declared = [...members, ...listHandoffs(document), ...listCalls(document)];
  return [...declared.map(({ name, path }) => ({ name, at: () => atValue(document, ...path) })), ...inText];
}

function roleReferences(document: Document): Reference[] {
  const inGates = (isSkill(document) ? listGateNames(document, 'role') : []).map(({ name, path }) => ({
    name,
    at: () => atValue(document, ...path),
  }));
  return [...inGates, ...listTags(document, 'role')];
}

interface Resolved extends Reference {
  from: PackSource;
  found: Member<Document>[];
}

/** Every reference to a skill, or to a role, with all that it could mean. */
export function resolved(project: Project, kind: 'skill' | 'role'): Resolved[] {
  return RESOLVED[kind](project);
}

const RESOLVED = {
  skill: resolver(skillReferences, ({ skillDirectory }) => skillDirectory),
  role: resolver(roleReferences, ({ roleDirectory }) => roleDirectory),
};

function resolver(
  find: (document: Document) => Reference[],
  directoryOf: (project: Project) => Directory<Document>,
): (project: Project) => Resolved[] {
  const referencesIn = remember(find);
  return remember((project) =>
    project.packs.flatMap((from) =>
      [...from.skills, ...from.roles]
        .flatMap(referencesIn)
        .map(({ name, at }) => ({ name, at, from, found: directoryOf(project).find(name) })),
    ),
  );
}
