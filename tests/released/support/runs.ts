// Each stored run: how the released commit got there, and how today's runtime carries it to its end.

export const PROJECT = {
  'sum.js': 'module.exports = (a, b) => a - b;\n',
  'check.js': "require('node:assert').strictEqual(require('./sum.js')(2, 3), 5);\n",
  'package.json': '{ "type": "commonjs" }\n',
  'omk.config.json': '{ "verify": [{ "name": "unit", "run": "node check.js" }] }\n',
};
const ALL_DONE = { todos: ['1', '2'].map((id) => ({ id, status: 'done' })) };
const LANES = ['code', 'config', 'test'];

const fixSum = (chat) => chat.write('sum.js', 'module.exports = (a, b) => a + b;\n');
const approve = (chat) => chat.delegate('architect', 'VERDICT: APPROVE');
const writeArtifact = (chat, name: string, more: string[] = []) =>
  chat.writeArtifact(name, [...chat.state().definition.workflow.artifacts[name].headings, ...more]);

export function startRalph(chat) {
  chat.user('$ralph fix the sum');
  chat.refused('verify');
  chat.omk('write', { todos: [{ text: 'find the cause', status: 'done' }, 'fix the sign'] });
}

function proveRalph(chat) {
  fixSum(chat);
  chat.omk('phase', 'verifying', ALL_DONE);
  chat.refused('phase', 'complete');
  chat.omk('verify');
  approve(chat);
}

export function finishRalph(chat) {
  proveRalph(chat);
  chat.omk('phase', 'complete');
}

function resumeRalph(chat) {
  chat.user('$ralph continue');
  finishRalph(chat);
}

function draftPlan(chat) {
  chat.user('$ralplan add a cache');
  chat.omk('write', { alternatives: ['a map', 'a server'] });
  writeArtifact(chat, 'prd');
  chat.isHeld('Do you approve the plan?');
}

function approvePlan(chat) {
  chat.user('approve');
  chat.omk('phase', 'approved');
}

function finishDeepDive(chat) {
  chat.refused('phase', 'rebuttal');
  chat.delegate('tracer', 'The third report.');
  const finding = { for: 'a log', against: 'none', strength: 'moderate', unknown: 'why', probe: 'rerun' };
  chat.omk('phase', 'rebuttal', { findings: LANES.map((lane) => ({ lane, ...finding })) });
  chat.omk('phase', 'reporting', { rebuttal: 'It held.', confidence: 'high' });
  writeArtifact(chat, 'trace');
  for (const phase of ['complete', 'trace-complete', 'interviewing']) chat.omk('phase', phase);
  chat.isHeld('What is it for?');
  chat.user('It adds up invoices.');
  chat.omk('phase', 'depth', {
    'rounds+': { dimension: 'goal', question: 'What for?', answer: 'Invoices.' },
    scores: { goal: 0.9, constraints: 0.9, criteria: 0.9, context: 0.9 },
  });
  chat.omk('phase', 'synthesis');
  for (const name of ['snapshot', 'spec']) writeArtifact(chat, name, ['Trace Findings']);
  for (const phase of ['complete', 'spec-complete']) chat.omk('phase', phase);
  chat.isHeld('How shall we go on?');
  chat.user('Team');
  chat.omk('phase', 'complete');
}

export const RUNS = {
  'ralph-executing': {
    begin(chat) {
      startRalph(chat);
      chat.isHeld();
    },
    finish: finishRalph,
  },
  'ralph-proved': {
    begin(chat) {
      startRalph(chat);
      proveRalph(chat);
    },
    finish: (chat) => chat.omk('phase', 'complete'),
  },
  'ralph-waived': {
    begin(chat) {
      startRalph(chat);
      chat.omk('phase', 'verifying', ALL_DONE);
      chat.omk('wait');
      chat.isHeld('The check failed before I began. Do you waive it?');
      chat.user('waive unit');
    },
    finish(chat) {
      approve(chat);
      chat.omk('phase', 'complete');
    },
  },
  'ralph-paused': {
    begin(chat) {
      startRalph(chat);
      chat.omk('block', 'The database password is missing.');
    },
    finish: resumeRalph,
  },
  'ralph-cancelled': {
    begin(chat) {
      startRalph(chat);
      chat.user('$cancel');
    },
    finish: resumeRalph,
  },
  'ralplan-waiting': {
    begin: draftPlan,
    finish(chat) {
      chat.refused('phase', 'approved');
      approvePlan(chat);
    },
  },
  'ralplan-chosen': {
    begin(chat) {
      draftPlan(chat);
      chat.user('approve');
    },
    finish: (chat) => chat.omk('phase', 'approved'),
  },
  'ralplan-approved': {
    begin(chat) {
      draftPlan(chat);
      approvePlan(chat);
    },
    finish(chat) {
      chat.omk('handoff');
      fixSum(chat);
      chat.omk('write', { todos: ['add the cache'] });
      chat.omk('phase', 'verifying', { todos: chat.state().todos.map(({ id }) => ({ id, status: 'done' })) });
      chat.omk('verify');
      approve(chat);
      chat.omk('phase', 'complete');
    },
  },
  'deep-dive-calling': {
    begin(chat) {
      chat.user('$deep-dive Why is the sum wrong?');
      chat.omk('write', { type: 'brownfield', trace_lanes: LANES, codebase_context: 'One file.' });
      chat.isHeld('Are these the lanes?');
      chat.user('Confirm');
      chat.omk('phase', 'trace-executing');
      chat.delegate('tracer', 'The first report.');
      chat.delegate('tracer', 'The second report.');
    },
    finish: finishDeepDive,
  },
};
