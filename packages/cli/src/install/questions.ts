import { installPhrases, terminalLanguage } from '@omk-skills/messages';

/** The installer's questions, and what it says before them, in the terminal's language. */
export const words = (): ReturnType<typeof installPhrases> => installPhrases(terminalLanguage(process.env));

/** A Chinese keyboard may give full-width letters. No answer at all is a no. */
export const isYes = (answer: string | undefined): boolean =>
  answer !== undefined && /^(y|yes|是|是的|好|好的|继续|确认)?$/i.test(answer.normalize('NFKC'));
