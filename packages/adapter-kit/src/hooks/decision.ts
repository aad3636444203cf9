/** What the harness should do. An empty decision lets everything through. */
export interface Decision {
  /** For the model. */
  context?: string;
  /** For the user. */
  notice?: string;
  /** Refuse the stop or the tool call, with this reason for the model. */
  hold?: string;
  /** The tool call needs no approval. */
  allow?: boolean;
  /** The skill that a prompt named, and whether it is now running. */
  command?: { skill: string; activated: boolean };
}
