import { randomUUID } from 'node:crypto';
import type { Abilities } from '@omk-skills/adapter-kit/driver';
import { step as model } from '@omk-skills/adapter-kit/driver';
import { BRIEF_OPENING } from '@omk-skills/messages';
import type { ScenarioStep } from '@omk-skills/schema';
import { splitWords } from '../command-line.ts';
import { expectTexts } from './expectations.ts';
import { Mismatch } from './failure.ts';
import type { Player } from './player.ts';
import { fileText, type Project } from './project.ts';

/** What every harness's ask tool takes. */
const OPTIONS = { fewest: 2, most: 4 };
const REFUSAL = '[omk] Refused';

export interface Scene {
  player: Player;
  project: Project;
  can: Abilities;
}

/** Does the step's action, if it has one. */
export async function perform(step: ScenarioStep, scene: Scene): Promise<void> {
  const { player, project } = scene;
  if (step.user) {
    await yieldToUser(player);
    await player.prompt(project.expand(step.user));
  } else if (step.say) await say(player, step.say, step.held);
  else if (step.omk) {
    const words = [...splitWords(step.omk), ...(step.with ? [JSON.stringify(step.with)] : [])];
    judgeCommand(step, await player.omk(words.map((word) => project.expand(word))), scene);
  } else if (step.shell) judgeCommand(step, await player.shell(`(${project.expand(step.shell)}\n)`), scene);
  else if (step.write) await write(scene, project.locate(step.write), fileText(step.text));
  else if (step.delegate) await delegate(scene, step.delegate, step.reply ?? '');
  else if (step.ask) await ask(scene, step.ask, step.options ?? [], step.answer ?? '');
  else if (step.interrupt) await player.act(model.interrupt());
  else if (step['age-checks']) project.ageChecks(step['age-checks']);
}

export async function yieldToUser(player: Player): Promise<void> {
  if (player.floor.isModels && (await player.stop('That is all.')))
    throw new Mismatch(
      'The user cannot act here, because the model is not let go. Finish the run, `omk: wait` or `interrupt` first.',
      'the end of the turn',
      player.told,
    );
}

async function say(player: Player, text: string, wanted: boolean | undefined): Promise<void> {
  const held = await player.stop(text);
  if (held && wanted === false) throw new Mismatch('The stop was held.', 'the end of the turn', player.told);
  if (!held && wanted) throw new Mismatch('The stop was not held.', 'held: true', 'held: false');
}

function judgeCommand({ refused, fails }: ScenarioStep, exitCode: number, { player, project }: Scene): void {
  const { told } = player;
  const outcome = exitCode === 0 ? 'succeeded' : told.includes(REFUSAL) ? 'was refused' : 'failed';
  const wanted = refused ? 'was refused' : fails ? 'failed' : 'succeeded';
  if (outcome !== wanted) throw new Mismatch(`The command ${outcome}.`, `a command that ${wanted}`, told);
  expectTexts(told, refused || fails, project, `The command ${outcome}, but not with this text.`);
}

async function write({ player, project }: Scene, path: string, text: string): Promise<void> {
  await player.act(model.write(path, text));
  if (project.read(path) !== text)
    throw new Mismatch(`${path} was not written.`, 'a written file', player.told);
}

async function delegate({ player, project }: Scene, role: string, reply: string): Promise<void> {
  // In some harnesses a subagent can be told from the others only by its task.
  const task = `Do your part (${randomUUID().slice(0, 8)}).`;
  const reviews = project.awaitsVerdict(role, player.floor.conversation.id);
  const requests = await player.act(model.delegate(role, task, [model.say(reply)]));
  const first = requests.find((request) => request.role === role);
  if (!first) throw new Mismatch(`The role ${role} did not run.`, reply, player.told);
  if (reviews && !first.text.includes(BRIEF_OPENING))
    throw new Mismatch(
      `The role ${role} reviews, and its first prompt had no brief.`,
      BRIEF_OPENING,
      first.newText,
    );
}

async function ask(
  { player, project, can }: Scene,
  question: string,
  options: string[],
  answer: string,
): Promise<void> {
  const isOption = options.includes(answer);
  const fitsTool = options.length >= OPTIONS.fewest && options.length <= OPTIONS.most;
  if (can.ask && fitsTool && (isOption || can.typedAnswer)) {
    await player.act(model.ask(question, options, isOption ? { choose: answer } : { type: answer }));
    player.noteAnswer();
    return;
  }
  const run = project.latestRun();
  if (run?.active && run.definition.workflow.phases[run.phase]?.['waits-for'] !== 'user')
    await player.omk(['wait']);
  await say(player, [question, ...options.map((option) => `- ${option}`)].join('\n'), false);
  await player.prompt(answer);
}
