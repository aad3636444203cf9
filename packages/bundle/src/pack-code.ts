// What a bundle's packs bring besides skills and roles: MCP servers, hooks of their own, and instructions.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HookManifest, ServerManifest } from '@omk-skills/schema';
import { BUNDLE_PATHS } from './layout.ts';

export interface PackCode {
  servers: (ServerManifest & { pack: string })[];
  /** An `id` changes whenever its hook does. */
  hooks: (HookManifest & { pack: string; id: string })[];
  /** A text for each pack that has one. */
  instructions: string[];
}

/** The file that the runner reads. */
export interface StoredPackCode extends PackCode {
  format: 1;
  harness: string;
  /** Where the harness does not read a hook's answer as Claude Code does: how a tool call is refused there. */
  denial?: 'nested' | 'flat';
}

export const NO_PACK_CODE: PackCode = { servers: [], hooks: [], instructions: [] };

export function readPackCode(bundleDir: string): StoredPackCode | undefined {
  const file = join(bundleDir, BUNDLE_PATHS.packCode);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

/** `${NAME}` or `${NAME:-default}` */
const VARIABLE = /\$\{([A-Za-z_]\w*)(?::-([^}]*))?\}/g;

export function listVariables(texts: (string | undefined)[]): string[] {
  return [
    ...new Set(texts.flatMap((text = '') => Array.from(text.matchAll(VARIABLE), ([, name = '']) => name))),
  ];
}

/** A variable that is not set, and has no default, is empty. */
export function expandVariables(text: string, env: Record<string, string | undefined>): string {
  return text.replace(VARIABLE, (_, name: string, fallback = '') => env[name] || fallback);
}
