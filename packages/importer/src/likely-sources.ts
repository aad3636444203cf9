import type { Adapter } from '@omk-skills/adapter-kit/build';
import { toolNames } from '@omk-skills/compiler/syntax';

/**
 * The harnesses whose tools the texts name most. Text that was written for one harness means something else,
 * such as an API, by a name that another harness happens to use.
 */
export function likelySources(texts: string[], adapters: Adapter[]): Adapter[] {
  const scores = adapters.map((adapter) => {
    const names = [...toolNames([adapter])]
      .filter(([, { distinctive }]) => distinctive)
      .map(([name]) => name);
    return names.reduce(
      (sum, name) => sum + texts.reduce((n, text) => n + text.split(name).length - 1, 0),
      0,
    );
  });
  return adapters.filter((_, index) => scores[index] === Math.max(...scores));
}
