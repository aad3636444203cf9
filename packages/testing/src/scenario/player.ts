import type { Dialect } from '@omk-skills/adapter-kit';
import { collectReceivedText, type ModelRequest, type Step, step } from '@omk-skills/adapter-kit/driver';
import { joinWords, reportedExit, reportingExit } from '../command-line.ts';
import type { Floor } from './floor.ts';
import type { Project } from './project.ts';

const RUNTIME_MARK = '[omk]';
const SPELLED =
  /(node (?:"[^"\n]*\/omk\.cjs"|'[^\n]*?\/omk\.cjs'|\S*\/omk\.cjs)) [^\n]*?(--run [\w-]+-[0-9a-f]{8})/g;
const MOST_TRIES_TO_STOP = 4;

/** The obedient model, in one conversation. It keeps a harness's goal as the runtime says, out of the scenario's sight. */
export class Player {
  /** What the latest action brought the model. */
  told = '';
  private spelling?: { start: string; end: string };
  private goalAdvice?: keyof NonNullable<Dialect['goal']>;
  private hasGoal = false;

  constructor(
    readonly floor: Floor,
    private readonly project: Project,
    private readonly goal: Dialect['goal'],
    private readonly launcher: string,
    private readonly onRequests: (requests: ModelRequest[]) => void,
  ) {}

  async prompt(text: string): Promise<void> {
    await this.hear(await this.floor.prompt(text));
  }

  async act(action: Step): Promise<ModelRequest[]> {
    const requests = await this.floor.act(action);
    await this.hear(requests);
    return requests;
  }

  async shell(command: string): Promise<number> {
    await this.act(step.shell(reportingExit(command)));
    const code = reportedExit(this.told);
    if (code === undefined) throw new Error(`The command did not run to its end:\n${this.told}`);
    return code;
  }

  omk(words: string[]): Promise<number> {
    return this.shell(this.spell(words));
  }

  /** As the latest message spelled a command; before any has, as a skill's own text does. */
  private spell(words: string[]): string {
    const { start, end } = this.spelling ?? {
      start: joinWords(['node', this.launcher]),
      end: joinWords(['--session', this.floor.conversation.id ?? '']),
    };
    return `${start} ${joinWords(words)} ${end}`;
  }

  /** The user has answered, so whatever was said about waiting for them no longer holds. */
  noteAnswer(): void {
    if (this.goalAdvice === 'ask' || this.goalAdvice === 'suspend') this.goalAdvice = undefined;
  }

  /** Tries to end the turn, and returns whether the runtime sent the model back to work. */
  async stop(text: string): Promise<boolean> {
    for (let tries = 0; tries < MOST_TRIES_TO_STOP; tries++) {
      await this.endGoalIfTold();
      await this.act(step.say(text));
      if (!this.floor.isModels) return false;
      // A goal begins its turn with no word from the runtime, so the model asks where the run stands.
      if (this.hasGoal && !this.told.includes(RUNTIME_MARK)) await this.act(step.shell(this.spell(['read'])));
      // A reminder to end a goal, or a notice to pass on, is no work.
      if (!this.goalAdvice && this.project.latestRun()?.active) return true;
    }
    throw new Error(`The turn does not end, though no stop is held. The model last received:\n${this.told}`);
  }

  private async endGoalIfTold(): Promise<void> {
    const advice = this.goalAdvice;
    if (!advice || !this.floor.isModels) return;
    this.goalAdvice = undefined;
    this.hasGoal = false;
    await this.floor.act(step.updateGoal(advice === 'finish' ? 'complete' : 'blocked'));
  }

  private async hear(requests: ModelRequest[]): Promise<void> {
    this.onRequests(requests);
    this.told = collectReceivedText(requests);
    const [, start, end] = [...this.told.matchAll(SPELLED)].at(-1) ?? [];
    if (start && end) this.spelling = { start, end };

    const { goal } = this;
    if (!goal || !this.told.includes(RUNTIME_MARK)) return;
    const latest = this.told.slice(this.told.lastIndexOf(RUNTIME_MARK));
    this.goalAdvice = (['start', 'ask', 'suspend', 'finish'] as const).find((advice) =>
      latest.includes(goal[advice]),
    );
    if (this.goalAdvice !== 'start' || !this.floor.isModels) return;
    this.goalAdvice = undefined;
    this.hasGoal = true;
    await this.floor.act(step.setGoal('Finish the omk run'));
  }
}
