import type { Conversation, ModelRequest, Step } from '@omk-skills/adapter-kit/driver';

/**
 * Lets a conversation be played one move at a time. Each move returns what the model received for it, once the
 * harness is waiting for the model again or the turn is over.
 */
export class Floor {
  private answer?: (steps: Step[]) => void;
  private arrived = (): void => {};
  private turn: Promise<unknown> = Promise.resolve();

  constructor(readonly conversation: Conversation) {}

  get isModels(): boolean {
    return this.answer !== undefined;
  }

  prompt(text: string): Promise<ModelRequest[]> {
    return this.move(() => {
      this.turn = this.conversation.prompt(text, [this.pause]);
    });
  }

  act(step: Step): Promise<ModelRequest[]> {
    const { answer } = this;
    if (!answer) throw new Error("It is not the model's turn. A `user` step must come first.");
    this.answer = undefined;
    return this.move(() => answer([step, this.pause]));
  }

  private readonly pause: Step = () =>
    new Promise<Step[]>((resolve) => {
      this.answer = resolve;
      this.arrived();
    });

  private async move(begin: () => void): Promise<ModelRequest[]> {
    const before = this.conversation.requests.length;
    const asked = new Promise<void>((resolve) => {
      this.arrived = resolve;
    });
    begin();
    await Promise.race([asked, this.turn]);
    return this.conversation.requests.slice(before);
  }
}
