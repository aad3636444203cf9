import { describe, expect, test } from 'vitest';
import { tempDir, writeFiles } from '../support/cli.ts';
import { installOnce, restoreRun, restoreUserInstall, writeProject } from './support/restore.ts';
import { PROJECT, RUNS } from './support/runs.ts';
import * as stored from './support/stored.ts';

const { findLostFields, readFixture, SECOND } = stored;
const openChat = installOnce();

describe.each(stored.RELEASES)('%s', (release) => {
  test.each(Object.entries(stored.JSON_COMMANDS))('%s keeps its exit code and every field', (name, args) => {
    const released = readFixture(release, `outputs/${name}.json`);
    const { project, exits } = restoreRun(release, 'ralph-executing');
    writeFiles(project, stored.FAULTY_SKILL);
    const today = JSON.parse(exits(released.status, args));
    expect(findLostFields(released.json, today)).toEqual([]);
    if (name.startsWith('detect')) expect(today).toMatchObject(released.json);
  });

  test('read --json keeps every field, for a run that starts today too', () => {
    const chat = openChat({ project: writeProject(tempDir(), PROJECT), home: tempDir() });
    RUNS['ralph-executing'].begin(chat);
    const today = JSON.parse(chat.omk('read', '--json'));
    const released = readFixture(release, 'outputs/read.json').json;
    // The skill's own workflow is copied as it is written, and `start` has always had two forms.
    delete released.definition.workflow.start;
    expect(findLostFields(released, today)).toEqual([]);
  });
});

test(`list --installed keeps every field of ${SECOND}`, () => {
  const today = restoreUserInstall(SECOND).exits(0, stored.LATER_JSON_COMMANDS['list-installed']);
  const released = readFixture(SECOND, 'outputs/list-installed.json').json;
  expect(findLostFields(released, JSON.parse(today))).toEqual([]);
});
