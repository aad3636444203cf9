/** The words of short replies: choosing an option, going on, and not answering. */
export const reply = {
  /** Words around the name of an option that one picks. */
  picks: `
    use, run, do, pick, choose, select, take, go with, go for, with, for, the, one, option, choice, number, is
    i'll go with, i'll take, i'll pick, i'd like, i'd prefer, i want, i pick, i choose, i prefer, we want
    recommended, default, $
  `,

  /** Words that may be put into an option's label, or left out of it. */
  labelGaps: 'the, then, and',

  /** Words that show a typed label not to be a plain choice. */
  hedges: 'but, if, unless',

  /** What a question without a question mark opens with. */
  questionOpeners: 'is, are, do i, do we, do you, can i, can we, may i, may we, should',
  /** What makes a question wherever it stands. */
  questionMarks: '',

  /** Ways to name an option by its place, in order. */
  first: '1, option a, the first, first one, first option',
  second: '2, option b, the second, second one, second option',
  third: '3, option c, the third, third one, third option',
  fourth: '4, option d, the fourth, fourth one, fourth option',
  fifth: '5, option e, the fifth, fifth one, fifth option',
  sixth: '6, option f, the sixth, sixth one, sixth option',

  /** Words that go on with a run, even beside a remark. */
  resumes: 'continue, resume',
  /** Words that do so only alone. Beside a task they just urge it on. */
  continues: `
    proceed, go on, carry on, keep going, keep working, keep at it
    pick up where you left off, pick up where we left off
  `,
  /** What may stand around either. */
  continueFillers: `
    please, ok, yes, now, it, working, the run, the task, the work, where you left off, where we left off
  `,

  status: 'status',
  help: 'help',

  /** Replies that leave a question unanswered. */
  evasions: `
    whatever, whatever you want, whatever you like, whatever you think, whatever you think is best, whatever works
    you decide, you choose, you pick, you tell me, up to you, it's up to you, your call, your choice, anything
    don't care, do not care, don't know, do not know, doesn't matter, does not matter, who cares, no idea
    idk, idc, dunno, meh, hm, hmm, uh, um, umm, uhh, ugh
    fuck, fucking, fuck off, fuck you, shit, bullshit, damn, dammit, goddamn, crap, wtf, ffs, stfu
    screw this, screw you, screw it, piss off, shut up
  `,
  evasionFillers: 'i, it, this, that, just, oh, well, ok, man, dude, really, honestly, lol, do, please',

  /** Words of one or two letters that do answer. */
  shortAnswers: 'a, b, c, d, e, f, y, n, no, ok, go, js, ts, py, ui, db, ci, qa, s3, us, eu',
};

/** The words of "waive lint". */
export const waiver = {
  verbs: 'waive, overrule',
  /** Names for every check at once. */
  everyCheck: 'checks, all, everything, verification',
  /** Words that narrow "all" to something that the rules cannot name. */
  narrowers: 'failing, files',
  fillers: `
    please, thanks, ok, yes, just, now, then, and, the, this, that, it, for, i, we, let's, i'd like to, i want to
    you can, you may, check, both, failing, failure, step, file, files, objection, verdict, this time, too, also
    finish, continue, go ahead, proceed
  `,
  /** What opens a reason, which unlike a condition takes nothing back. */
  reasons: `
    because, since, it's failing, it's broken, it's flaky, it's red, it's already, it's always, it is failing
    it is broken, it is flaky, it is red, it is already, it was failing, it was broken, it was flaky, it was red
    it was already, it was always, it has been, they are failing, they are broken, they are flaky, they are already
    they were failing, they were broken, they were flaky, they were red, they were already
  `,
  conditions: 'but, if, unless, once, only, except, waive',
};

/** The words of a reviewing role's report. */
export const verdict = {
  labels: 'verdict',
  /** What may stand before the label. */
  labelPrefixes: 'my, final, overall, review, architect, critic',
  /** The word that may stand for the colon after it. */
  labelVerbs: 'is',
  approvals: 'approve, approved',
  rejections: `
    reject, rejected, request changes, requested changes, changes requested, not approve, not approved
    needs changes, needs work
  `,
  /** Words that take the force out of an approval. */
  hedges: `
    reject, rejected, rejecting, rejection, if, once, unless, after, pending, provided, assuming, when, but, only
    not, conditional, conditionally, subject to, with changes, with conditions
  `,
  alternatives: 'or',

  selfChecks: 'self check, selfcheck, my self check, the self check, self check result',
  failures: 'fail, fails, failed, failure, did not pass',

  /** The three parts of "I | could not | read". */
  speakers: "i, we, i'm, i am, i was, we are, we were",
  inabilities: `
    could not, couldn't, can not, cannot, can't, unable to, not able to, wasn't able to, weren't able to
    failed to, had no, have no
  `,
  duties: `
    access, read, open, review, verify anything, complete the review, complete my review, complete the task
    finish the review, finish my review, finish the task
  `,
  /** Verbs that are a duty only with the reviewed work for their object. */
  lookingVerbs: 'see, find, load',
  reviewedWork: 'the file, the files, the diff, the plan, the code, the changes, the task',
  /** What may open a line before "could not", when it has no speaker. */
  apologies: 'error, sorry',
};
