// A writer that dies between the files of one step.
import { moveFile } from '@omk-skills/project/file-changes';
import { expect, test, vi } from 'vitest';
import { project } from './support/bed.ts';
import { buildWorkflows } from './support/own-pack.ts';

vi.mock('@omk-skills/project/file-changes', { spy: true });

const talk = buildWorkflows({
  lead: {
    start: 'building',
    artifacts: { plan: { path: 'tasks.md' } },
    phases: { building: { calls: { skill: 'step', each: 'plan' }, next: ['done'] }, done: { final: true } },
  },
  step: { start: 'working', phases: { working: { next: ['done'] }, done: { final: true } } },
});

test.each([0, 1, 2, 3])(
  'a pass that was ending after %i of its files has ended for the next reader',
  async (saved) => {
    const actual = await vi.importActual('@omk-skills/project/file-changes');
    const chat = talk(project({ 'tasks.md': '- [ ] a\n- [ ] b\n' }));
    chat.type('$lead go');
    let moves = 0;
    vi.mocked(moveFile).mockImplementation((from, to) => {
      if (String(to).includes('state') && moves++ === saved) throw new Error('Killed');
      actual.moveFile(from, to);
    });
    expect((await chat.omk('phase', 'done')).text).toContain('Killed');
    expect((await chat.omk('read')).text).toContain('task 2 of 2');
    await chat.omk('phase', 'done');
    await chat.omk('phase', 'done');
    expect(chat.run()).toMatchObject({ skill: 'lead', status: 'complete' });
  },
);
