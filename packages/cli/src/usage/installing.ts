import type { Command } from 'commander';

export function addInstallingCommands(_program: Command): void {}
