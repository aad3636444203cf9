import type { Environment } from '@omk-skills/project';

export type Language = 'en' | 'zh';

/** The language for a person at a terminal. Windows sets none of these variables, so there the system is asked. */
export function terminalLanguage(env: Environment): Language {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return /^zh(?![a-z])/i.test(locale) ? 'zh' : 'en';
}
