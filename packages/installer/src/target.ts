import type { Adapter, OutputFile } from '@omk-skills/compiler';
import type { SharedConfig } from './config/shared-config.ts';

export type Scope = 'user' | 'project';

/** The machine and the scope that an install is for. */
export interface Place {
  scope: Scope;
  home: string;
  /** The project's root. */
  project: string;
  env: NodeJS.ProcessEnv;
  platform: NodeJS.Platform;
  /** The Node that runs the installer. */
  node: string;
}

/** Something that `doctor` saw, or that stops an install. */
export interface Finding {
  severity: 'error' | 'warning';
  message: string;
  fix: string;
}

/** Where one harness keeps our files at one scope. Every path is absolute and inside `base`. */
export interface Layout {
  base: string;
  /** Where the bundle and the receipt go. */
  plugin: string;
  /** Fits the bundle's relocatable glue to this place. */
  glue?(files: OutputFile[]): OutputFile[];
  /** Where the harness looks for the bundle's `agents/` files, if not in the bundle. */
  agents?: string;
  configs: SharedConfig[];
  /** What only the user can do, or must know, after an install. */
  steps: string[];
}

/** Everything that the installer needs to know of a harness. */
export interface Installation {
  /** The name of its executable. */
  program: string;
  layout(place: Place): Layout;
  /** Copies of our plugin that the harness's own installer made. */
  nativeCopies?(place: Place): Finding[];
}

export interface Target {
  adapter: Adapter;
  installation: Installation;
}
