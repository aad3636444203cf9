import { join } from 'node:path';
import { briefPage, ensureDir, LOGS_DIR, writeWhole } from '@omk-skills/project';

export function saveBrief(root: string, runId: string, role: string, pages: string[]): void {
  ensureDir(root, join(root, LOGS_DIR, runId));
  for (const [index, page] of pages.entries())
    writeWhole(join(root, briefPage(runId, role, index + 1)), `${page}\n`);
}
