import type { Failure } from '@omk-skills/adapter-kit/headless';
import { REVIEW_VARIABLE } from '@omk-skills/bundle';
import type { Job, Reviewer } from '../job.ts';
import { type Hang, Listener } from './listener.ts';
import { supervise, withScratch } from './supervise.ts';

/** After its answer, a harness that stays silent for this long is only failing to exit. */
const EXIT_MS = 10_000;

export interface Question {
  prompt: string;
  /** Tells the answer from a remark on the way to it. */
  isAnswer(said: string): boolean;
}

export interface Answer<Cut> {
  /** What `look` gave, if that ended it. */
  cut?: Cut;
  failure?: Failure;
  said: string;
  tokens: number;
}

/** One prompt to a harness that may only read. `look` is given the tokens so far, and can cut it short. */
export async function consult<Cut>(
  { place, language, idleMinutes }: Pick<Job, 'place' | 'language' | 'idleMinutes'>,
  { harness: { headless }, program, model }: Reviewer,
  { prompt, isAnswer }: Question,
  look: (tokens: number) => Cut | undefined,
): Promise<Answer<Cut>> {
  const listener = new Listener(idleMinutes);
  let isAnswered = false;
  const end = await withScratch((scratch) => {
    const command = headless.consult({ prompt, place, scratch, model });
    const env = { ...command.env, [REVIEW_VARIABLE]: '1' };
    return supervise<{ cut?: Cut; hang?: Hang }>(
      program,
      { ...command, env },
      { place, scratch },
      {
        hear(line, stream) {
          const heard = headless.read(line, stream);
          if (heard) listener.hear(heard);
          if (heard?.said !== undefined) isAnswered = !heard.usedTool && isAnswer(listener.said);
          return heard !== undefined;
        },
        look() {
          const cut = look(listener.tokens);
          if (cut) return { cut };
          if (isAnswered && listener.silentMs > EXIT_MS) return {};
          const hang = listener.findHang(() => '');
          return hang && { hang };
        },
      },
    );
  });
  if (listener.conversation) listener.meter(headless.meter?.({ place }, listener.conversation)() ?? 0);
  const { said, tokens } = listener;
  if ('exit' in end) return { said, tokens, failure: listener.failure ?? end.crash };
  const { cut, hang } = end.cut;
  return { said, tokens, cut, failure: hang ? listener.explain(hang, language) : listener.failure };
}
