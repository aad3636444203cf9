import { join } from 'node:path';
import { briefPage, LOGS_DIR } from '@omk-skills/project/paths';
import { ensureDir, writeWhole } from '@omk-skills/project/storage';

export function saveBrief(root: string, runId: string, role: string, pages: string[]): void {
  ensureDir(root, join(root, LOGS_DIR, runId));
  for (const [index, page] of pages.entries())
    writeWhole(join(root, briefPage(runId, role, index + 1)), `${page}\n`);
}
