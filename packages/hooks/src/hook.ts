import { readFileSync } from 'node:fs';
import type { Decision, HookEvent, Host } from '@omk-skills/adapter-kit';
import { listLayers, openCatalog } from '@omk-skills/bundle';
import { detectLanguage, extractUserText } from '@omk-skills/intent';
import type { MessageContext } from '@omk-skills/messages';
import {
  briefPages,
  describeDamage,
  failedHook,
  formatDecision,
  insteadOfForeign,
  lostDecision,
  readOnlyRole,
} from '@omk-skills/messages';
import type { HookResult } from '@omk-skills/messages/data';
import { findRoot } from '@omk-skills/project';
import { conversationFile } from '@omk-skills/project/paths';
import { saveBrief } from '@omk-skills/runs/review';
import { Refusal } from '@omk-skills/workflow';
import { buildActiveMark, markBefore, updateMark } from './active-mark.ts';
import { inProject } from './context.ts';
import { logHookError } from './error-log.ts';
import { dispatch } from './events/dispatch.ts';
import { isBookkeeping } from './permission.ts';
import { claim, readEvent } from './sharing.ts';

export function handleEvent(host: Host, event: HookEvent): Decision {
  const { dialect, bundleDir } = host;
  if (event.kind === 'shell') return { allow: isBookkeeping(event, bundleDir) };
  if (event.kind === 'read-only-edit') return { hold: readOnlyRole(event.role) };
  if (event.kind === 'foreign-skill') {
    const skill = openCatalog(listLayers(host, event)).find(event.name);
    return { hold: skill && insteadOfForeign(skill, readFileSync(skill.file, 'utf8'), dialect.contextBytes) };
  }
  if (!claim(host, event)) return {};
  const { session, cwd } = event;
  const root = findRoot(cwd, (dir) => conversationFile(dir, session));
  const voice: MessageContext = { harness: dialect, bundleDir, root };
  try {
    const { catalog, read } = readEvent(host, event);
    voice.findLayer = catalog.findLayer;
    const before = markBefore(event);
    const { result, damage } = inProject(root, { catalog, harness: dialect }, (context) => ({
      ...dispatch(context, read),
      mark: buildActiveMark(context.runs, session),
    }));
    const lost = updateMark(before, event, result.mark);
    // Whatever else the user asked for has its own answer.
    if (lost && ['nothing', 'nothing-cancelled'].includes(result.outcome.kind))
      return lostDecision(voice, lost, event.kind === 'stop');
    const decision = answerTo(voice, session, result);
    const notices = describeDamage(damage, result.mark?.language).map((text) => `omk: ${text}`);
    return notices.length === 0
      ? decision
      : { ...decision, notice: [...notices, decision.notice ?? []].flat().join('\n') };
  } catch (error) {
    if (!(error instanceof Refusal)) logHookError(dialect.id, error);
    const language =
      event.kind === 'prompt' ? detectLanguage(extractUserText(event.text, dialect.markup)) : undefined;
    return failedHook(voice, error, event.kind === 'prompt', language);
  }
}

function answerTo(voice: MessageContext, session: string, result: HookResult): Decision {
  const { outcome } = result;
  if (outcome.kind !== 'brief') return formatDecision(voice, session, outcome, result);
  const pages = briefPages(outcome.brief, voice.root);
  saveBrief(voice.root, outcome.brief.run.run_id, outcome.brief.role, pages);
  return { context: pages[0] };
}
