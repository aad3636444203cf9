import type { PackCode } from '@omk-skills/bundle';
import type { PackManifest } from '@omk-skills/schema';
import type { Adapter } from '../build/adapter.ts';
import type { OutputFile } from '../build/output-file.ts';
import type { SharedConfig } from './config.ts';
import type { Lack } from './lacks.ts';

export type Scope = 'user' | 'project';

/** The machine and the scope that an install is for. */
export interface InstallContext {
  scope: Scope;
  home: string;
  /** The project's root. */
  project: string;
  env: NodeJS.ProcessEnv;
  platform: NodeJS.Platform;
  /** The Node that runs the installer. */
  node: string;
}

/** Something that `doctor` saw, or that an install must say. */
export interface Finding {
  severity: 'error' | 'warning';
  message: string;
  fix: string;
}

/** Without `args`, it is a line for the shell. */
export interface HookCommand {
  command: string;
  args?: string[];
  cwd?: string;
}

/** Where one harness keeps our files at one scope. Every path is absolute and inside `base`. */
export interface Layout {
  base: string;
  /** Where the bundle and the receipt go. */
  plugin: string;
  /** `PROJECT_PLUGIN` for a project's install with hooks of its own. For one without, see `Dialect.projectBundle`. */
  pluginName?: string;
  /** Files that the packs need outside the plugin, with paths from `base`. */
  beside?(packs: PackManifest[]): OutputFile[];
  /** Fits the bundle's relocatable glue to this place. */
  glue?(files: OutputFile[]): OutputFile[];
  /** Where the harness looks for the bundle's `agents/` files, if not in the bundle. */
  agents?: string;
  configs: SharedConfig[];
  /** Where the harness reads MCP servers from a file that it shares with the user: ours, by name, under that `key`. */
  servers?: { file: string; key: string; entries: Record<string, object> };
  /** What a pack cannot have at this scope, though it can at the other. */
  lacks?: (keyof PackCode)[];
  /** What only the user can do, or must know, after an install. */
  steps: string[];
  /** The same, after an uninstall. */
  partingSteps?: string[];
  /** What the harness runs for a prompt, as its files say now. Left out where a scope has no hooks. */
  promptHook?(): HookCommand | undefined;
}

/** Everything that the installer needs to know of a harness. */
export interface Installation {
  /** The name of its executable. */
  program: string;
  /** The command that upgrades it. */
  upgrade?: string;
  /** Its folder, in the home and in a project, and the variable that moves the former. */
  home: {
    folder: string;
    /** Other tools use that folder of a project too, so it is no sign of this harness. */
    isFolderShared?: boolean;
    variable: string;
    /** The user's folder, where that is not `folder` in the home. */
    userFolder?(place: InstallContext): string;
  };
  /** `code` is that of the packs which it is to hold. Without it, only the places are to be relied on. */
  layout(place: InstallContext, code?: PackCode): Layout;
  /** Folders in which a skill takes the place of ours of the same name. */
  skillFolders(place: InstallContext): string[];
  /** Files in which the user may have hooks of their own. */
  hookFiles(place: InstallContext): string[];
  /** Copies of our plugin that something else installed. An install refuses to sit beside one. */
  nativeCopies(place: InstallContext): Finding[];
  /** Whatever else keeps an install from working in this harness. */
  inspect(place: InstallContext): Finding[];
  /** What this version of its program is missing, of all that we rely on. */
  lacks?(place: InstallContext, version: string): Lack[];
  /** An older program of the same name, when that is all that the machine has. */
  predecessor?(place: InstallContext): Finding | undefined;
}

export interface Target {
  adapter: Adapter;
  installation: Installation;
}
