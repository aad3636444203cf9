import type { Rule } from '../rule.ts';
import { deadLink } from './content/dead-link.ts';
import { emptyBody } from './content/empty-body.ts';
import { guessedTag } from './content/guessed-tag.ts';
import { invisibleCharacter } from './content/invisible-character.ts';
import { nearMissTag } from './content/near-miss-tag.ts';
import { secret } from './content/secret.ts';
import { unsafeWorkflow } from './content/unsafe-workflow.ts';
import { frontmatter } from './files/frontmatter.ts';
import { invalidConfig } from './files/invalid-config.ts';
import { invalidSetting } from './files/invalid-setting.ts';
import { misspeltKey } from './files/misspelt-key.ts';
import { nameMismatch } from './files/name-mismatch.ts';
import { reading } from './files/reading.ts';
import { templates } from './files/templates.ts';
import { unknownRule } from './files/unknown-rule.ts';
import { aliasInText } from './graph/alias-in-text.ts';
import { ambiguousReference } from './graph/ambiguous-reference.ts';
import { artifactPath } from './graph/artifact-path.ts';
import { duplicateAlias } from './graph/duplicate-alias.ts';
import { duplicateName } from './graph/duplicate-name.ts';
import { duplicateTrigger } from './graph/duplicate-trigger.ts';
import { invalidFlag } from './graph/invalid-flag.ts';
import { missingDependency } from './graph/missing-dependency.ts';
import { pipelineConflict } from './graph/pipeline-conflict.ts';
import { rivalsCancel } from './graph/rivals-cancel.ts';
import { shadowedAlias } from './graph/shadowed-alias.ts';
import { unknownRole } from './graph/unknown-role.ts';
import { unknownSkill } from './graph/unknown-skill.ts';
import { checkInSkill } from './machine/check-in-skill.ts';
import { deadEnd } from './machine/dead-end.ts';
import { doubtfulGate } from './machine/doubtful-gate.ts';
import { finalPhase } from './machine/final-phase.ts';
import { impossibleGate } from './machine/impossible-gate.ts';
import { invalidBound } from './machine/invalid-bound.ts';
import { invalidCall } from './machine/invalid-call.ts';
import { invalidCheck } from './machine/invalid-check.ts';
import { invalidCondition } from './machine/invalid-condition.ts';
import { invalidFormula } from './machine/invalid-formula.ts';
import { invalidJsonSchema } from './machine/invalid-json-schema.ts';
import { invalidScript } from './machine/invalid-script.ts';
import { missingHandoff } from './machine/missing-handoff.ts';
import { missingWorkflow } from './machine/missing-workflow.ts';
import { reservedWord } from './machine/reserved-word.ts';
import { staleMention } from './machine/stale-mention.ts';
import { undeclared } from './machine/undeclared.ts';
import { unfilledPlaceholder } from './machine/unfilled-placeholder.ts';
import { unknownCheck } from './machine/unknown-check.ts';
import { unknownCommand } from './machine/unknown-command.ts';
import { unknownPhase } from './machine/unknown-phase.ts';
import { unreachablePhase } from './machine/unreachable-phase.ts';
import { agentDescription } from './plugin/agent-description.ts';
import { invalidHook } from './plugin/invalid-hook.ts';
import { invalidManifest } from './plugin/invalid-manifest.ts';
import { misspeltEvent } from './plugin/misspelt-event.ts';
import { sharedName } from './plugin/shared-name.ts';
import { harnessTool } from './portability/harness-tool.ts';
import { harnessVariable } from './portability/harness-variable.ts';
import { ignoredKey } from './portability/ignored-key.ts';
import { listingBudget } from './portability/listing-budget.ts';
import { reservedName } from './portability/reserved-name.ts';
import { sizeBudget } from './portability/size-budget.ts';
import { substitutedText } from './portability/substituted-text.ts';
import { windowsFileName } from './portability/windows-file-name.ts';

export const RULE_GROUPS: Record<string, Rule[]> = {
  'Files and frontmatter': [
    ...frontmatter,
    invalidConfig,
    invalidSetting,
    misspeltKey,
    nameMismatch,
    ...reading,
    ...templates,
    unknownRule,
  ],
  'Skills and roles together': [
    aliasInText,
    ambiguousReference,
    artifactPath,
    duplicateAlias,
    duplicateName,
    duplicateTrigger,
    invalidFlag,
    missingDependency,
    pipelineConflict,
    rivalsCancel,
    shadowedAlias,
    unknownRole,
    unknownSkill,
  ],
  Workflows: [
    deadEnd,
    doubtfulGate,
    finalPhase,
    impossibleGate,
    invalidBound,
    invalidCall,
    invalidCheck,
    checkInSkill,
    invalidCondition,
    invalidFormula,
    invalidJsonSchema,
    invalidScript,
    missingHandoff,
    missingWorkflow,
    reservedWord,
    staleMention,
    undeclared,
    unfilledPlaceholder,
    unknownCheck,
    unknownCommand,
    unknownPhase,
    unreachablePhase,
  ],
  Portability: [
    harnessTool,
    harnessVariable,
    ignoredKey,
    listingBudget,
    reservedName,
    windowsFileName,
    sizeBudget,
    substitutedText,
  ],
  Content: [deadLink, emptyBody, guessedTag, invisibleCharacter, nearMissTag, secret, unsafeWorkflow],
  Plugins: [agentDescription, invalidHook, invalidManifest, misspeltEvent, sharedName],
};

export const RULES = new Map(
  Object.values(RULE_GROUPS).flatMap((rules) => rules.map((rule) => [rule.id, rule] as const)),
);
