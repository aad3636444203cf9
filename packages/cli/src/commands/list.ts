import { selectHarnesses } from '../harnesses.ts';
import { listSkills } from '../list/skills.ts';
import { listAsText } from '../list/text.ts';
import { packsToShow } from '../packs-to-show.ts';

export function list(dirs: string[], options: { harness?: string; json?: boolean }): void {
  const adapters = selectHarnesses(options.harness).map(({ adapter }) => adapter);
  const skills = listSkills(packsToShow(dirs), adapters);
  console.log(options.json ? JSON.stringify({ format: 1, skills }, null, 2) : listAsText(skills, adapters));
}
