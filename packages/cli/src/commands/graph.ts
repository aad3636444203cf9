import { graphAsMermaid } from '../graph/mermaid.ts';
import { buildGraph } from '../graph/model.ts';
import { graphAsText } from '../graph/text.ts';
import { packsToShow } from '../packs-to-show.ts';
import { UserError } from '../user-error.ts';

interface Options {
  format: 'text' | 'mermaid';
  skill?: string;
  phases: boolean;
}

export function graph(dirs: string[], { format, skill, phases }: Options): void {
  const all = packsToShow(dirs).flatMap(({ skills }) => skills.map(({ frontmatter }) => frontmatter));
  const chosen = all.filter(
    ({ name, aliases = [] }) => skill === undefined || [name, ...aliases].includes(skill),
  );
  if (skill !== undefined && chosen.length === 0)
    throw new UserError(
      `There is no skill "${skill}". Choose from ${all.map(({ name }) => name).join(', ')}.`,
      2,
    );
  const model = buildGraph(chosen, all, { phases, pipelines: skill === undefined || !phases });
  console.log(format === 'mermaid' ? graphAsMermaid(model) : graphAsText(model));
}
