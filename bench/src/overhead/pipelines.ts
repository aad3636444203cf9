import type { Chat } from './chat.ts';

// Each pipeline as a model plays it that makes no mistake, and runs just the commands that its release asks for.

export type Release = 'released' | 'today';
type Play = (chat: Chat, release: Release) => void;

export interface Pipeline {
  title: string;
  play: Play;
  /** The skill of its last run. */
  endsIn: string;
}

const LANES = ['the code path', 'the config', 'the test'];
const FINDING = {
  for: 'a log',
  against: 'none',
  strength: 'moderate',
  unknown: 'why',
  probe: 'run it again',
};
const STEPS = { todos: ['find the cause', 'fix the sign'] };

function round(score: number): object {
  return {
    'rounds+': { dimension: 'goal', question: 'What is it for?', answer: 'Invoices.' },
    scores: { goal: score, constraints: score, criteria: score, context: score },
    'ontology_snapshots+': ['invoice', 'sum'],
  };
}

function closeInterview(chat: Chat): void {
  chat.ask('How will we know?', 'Two and three make five.');
  chat.omk('phase depth --onward', round(0.9));
  chat.writeArtifact('snapshot');
  chat.writeArtifact('spec');
}

/** With an approved plan, the to-dos are its criteria. */
function buildWithTodos(chat: Chat): void {
  chat.omk('verify', undefined, 1);
  if (chat.state.todos.length === 0) chat.omk('write', STEPS);
  chat.fixTheCode();
}

function finishRalph(chat: Chat, release: Release): void {
  if (release === 'released') {
    buildWithTodos(chat);
    chat.omk('phase verifying', chat.allDone());
    chat.omk('verify');
    chat.delegate('architect');
    chat.omk('phase complete');
    return;
  }
  chat.omk('verify', undefined, 1);
  chat.fixTheCode();
  chat.omk('verify --onward');
  chat.delegate('architect');
  chat.omk('phase complete', chat.state.todos.length > 0 ? chat.allDone() : undefined);
}

const ralph: Play = (chat, release) => {
  chat.user('$ralph fix the sum');
  finishRalph(chat, release);
};

const interview: Play = (chat, release) => {
  chat.user('$deep-interview the sum is wrong');
  chat.ask('What is it for?', 'It adds up invoices.');
  chat.omk('phase depth', { type: 'brownfield', ...round(0.5) });
  closeInterview(chat);
  chat.omk('phase complete --onward');

  chat.writeArtifact('prd');
  chat.ask('Is the plan good?', 'Approve');
  chat.omk('phase approved --onward', { alternatives: ['fix the sign', 'use a library'] });
  finishRalph(chat, release);
};

const deepDive: Play = (chat) => {
  chat.user('$deep-dive why is the sum wrong?');
  chat.ask('Are these the lanes?', 'Confirm');
  chat.omk('phase trace-executing', { type: 'brownfield', trace_lanes: LANES });
  for (const lane of LANES) chat.delegate('tracer', `I traced ${lane}.`);
  chat.omk('phase rebuttal', { findings: LANES.map((lane) => ({ lane, ...FINDING })) });
  chat.omk('phase reporting', { rebuttal: 'It held.', confidence: 'high' });
  chat.writeArtifact('trace');
  chat.omk('phase complete --onward');
  closeInterview(chat);
  chat.omk('phase complete --onward');
  chat.ask('How shall we go on?', 'Ralplan → Autopilot (Recommended)');
  chat.omk('phase complete --onward');

  chat.delegate('planner', 'Here is the plan.');
  chat.writeArtifact('plan');
  chat.omk('phase reviewing');
  for (const role of ['architect', 'critic']) chat.delegate(role);
  chat.omk('phase deciding');
  chat.writeArtifact('decision');
  chat.omk('phase complete --onward');

  buildWithTodos(chat);
  chat.omk('phase qa', chat.allDone());
  chat.omk('verify --onward');
  for (const role of ['architect', 'security-reviewer', 'code-reviewer']) chat.delegate(role);
  chat.omk('phase cleanup');
  chat.omk('phase complete');
};

export const TASK_TEXT = /Add the file step-\d+\.js/g;

/** The last release has no plans. */
export function planOf(count: number): Pipeline {
  const files = Array.from({ length: count }, (_, index) => `step-${index + 1}.js`);
  const play: Play = (chat) => {
    chat.fixTheCode();
    chat.edit('tasks.md', files.map((file) => `- [ ] Add the file ${file}\n`).join(''));
    chat.user('$ralph tasks.md');
    chat.omk('verify');
    for (const file of files) {
      chat.edit(file, 'module.exports = 1;\n');
      chat.omk('verify');
      chat.omk('phase done --onward', { note: 'It exports a number.' });
    }
    chat.delegate('architect');
    chat.omk('phase complete');
  };
  return { title: `a plan of ${count} tasks`, play, endsIn: 'ralph' };
}

export const RALPH: Pipeline = { title: 'a smooth `ralph`', play: ralph, endsIn: 'ralph' };
export const CHAINS: Pipeline[] = [
  { title: 'the interview chain', play: interview, endsIn: 'ralph' },
  { title: 'the deep-dive chain', play: deepDive, endsIn: 'autopilot' },
];
