import { selectHarnesses } from '../harnesses.ts';
import { listInstructions, listSkills } from '../list/skills.ts';
import { listAsText } from '../list/text.ts';
import { packsToShow } from '../packs-to-show.ts';

export function list(dirs: string[], options: { harness?: string; json?: boolean }): void {
  const adapters = selectHarnesses(options.harness).map(({ adapter }) => adapter);
  const packs = packsToShow(dirs);
  const [skills, instructions] = [listSkills(packs, adapters), listInstructions(packs, adapters)];
  console.log(
    options.json
      ? JSON.stringify({ format: 1, skills, instructions }, null, 2)
      : listAsText(skills, instructions, adapters),
  );
}
