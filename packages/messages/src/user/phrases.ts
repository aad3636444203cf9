// The sentences for the user: a folder for each language, with a file for each topic. English gives each topic its
// type, so a line added there is demanded of the others. Each topic has its own function, so that a hook's bundle
// holds only the topics that it uses.
import { check as enCheck } from './en/check.ts';
import { gates as enGates } from './en/gates.ts';
import { history as enHistory } from './en/history.ts';
import { install as enInstall } from './en/install.ts';
import { notices as enNotices } from './en/notices.ts';
import { report as enReport } from './en/report.ts';
import { run as enRun } from './en/run.ts';
import type { Language } from './language.ts';
import { check as zhCheck } from './zh/check.ts';
import { gates as zhGates } from './zh/gates.ts';
import { history as zhHistory } from './zh/history.ts';
import { install as zhInstall } from './zh/install.ts';
import { notices as zhNotices } from './zh/notices.ts';
import { report as zhReport } from './zh/report.ts';
import { run as zhRun } from './zh/run.ts';

export type GatePhrases = typeof enGates;
export type ReportPhrases = typeof enReport;

/** A language that we lack, such as one stored by a later release, gets English. */
function pick<Table>(language: string | undefined, tables: Record<Language, Table>): Table {
  return language !== undefined && Object.hasOwn(tables, language) ? tables[language as Language] : tables.en;
}

export function checkPhrases(language?: string): typeof enCheck {
  return pick(language, { en: enCheck, zh: zhCheck });
}

export function gatePhrases(language?: string): typeof enGates {
  return pick(language, { en: enGates, zh: zhGates });
}

export function historyPhrases(language?: string): typeof enHistory {
  return pick(language, { en: enHistory, zh: zhHistory });
}

export function installPhrases(language?: string): typeof enInstall {
  return pick(language, { en: enInstall, zh: zhInstall });
}

export function noticePhrases(language?: string): typeof enNotices {
  return pick(language, { en: enNotices, zh: zhNotices });
}

export function reportPhrases(language?: string): typeof enReport {
  return pick(language, { en: enReport, zh: zhReport });
}

export function runPhrases(language?: string): typeof enRun {
  return pick(language, { en: enRun, zh: zhRun });
}
