import { mkdirSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { homeFor, node, run } from '../measure.ts';
import { Chat } from './chat.ts';
import type { Pipeline, Release } from './pipelines.ts';

/** Installs the built-in packs for Claude Code, in the home of `dir`, and returns the bundle's folder. */
export function installBuiltIns(cli: string, dir: string): string {
  mkdirSync(dir, { recursive: true });
  run(node(dir, cli, 'install', '--harness', 'claude-code'));
  return join(homeFor(dir), '.claude/skills/omk');
}

export function play(pipeline: Pipeline, release: Release, bundle: string, dir: string): Chat {
  const chat = new Chat(join(bundle, 'omk.cjs'), mkdtempSync(join(dir, 'project-')));
  pipeline.play(chat, release);
  const { skill, status } = chat.state;
  if (skill !== pipeline.endsIn || status !== 'complete')
    throw new Error(`${pipeline.title} ended with ${skill} ${status}.`);
  return chat;
}
