import type { ReportPhrases } from './phrases.ts';

export function formatDuration(say: ReportPhrases, seconds: number): string {
  return say.duration(Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60);
}
