#!/usr/bin/env node
import { join } from 'node:path';
import { requireCached } from '@omk-skills/project/code-cache';
import { FREQUENT_COMMANDS } from './frequent-commands.ts';

const programs = join(__dirname, 'programs');
const command = FREQUENT_COMMANDS.find((name) => name === process.argv[2]);
if (command) requireCached(join(programs, `only-${command}.cjs`), command, require);
else require(join(programs, 'main.cjs'));
