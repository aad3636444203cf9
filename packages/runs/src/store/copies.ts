import { dirname, join } from 'node:path';
import { isInUse } from '@omk-skills/project/in-use';
import { STATE_DIR } from '@omk-skills/project/paths';

/**
 * Has `save` write a state file. skill-active.json and the like are only copies, there for other programs to read. One
 * that such a program keeps open stays as it is until the next change, since the run itself has been saved.
 */
export function saveUnlessBusyCopy(root: string, file: string, save: () => void): void {
  try {
    save();
  } catch (error) {
    if (!isInUse(error) || dirname(file) !== join(root, STATE_DIR)) throw error;
  }
}
