/** The words of a message that stops a run. A stop has no object but the run: "stop the server" is a task. */
export const stop = {
  /** Words that cancel when they are the whole message. */
  bareCancels: 'stop',

  /** Words that cancel, alone or with a name for the run. */
  cancels: 'cancel, abort',

  /** Any other way to say stop. */
  pauses: `
    stop, stopping, pause, pausing, halt, quit, cease, suspend, terminate, abandon, freeze, give up, 🛑, ✋
    hold off, back off, hands off, stand down, stand by, time out, timeout please, sit tight, take a break
    take five, pull the plug, pulling the plug, enough, that's enough, that is enough, we are done
    were done, wrap up, that'll do, that's all for, that's it for, call it a day, call it a night
    call it off, call it quits, call it here, cut it out, knock it off, shut it down, shut down, wrap it up
    put it on hold, put this on hold, make it stop, this to stop, it to stop, don't continue
    do not continue, not continue, don't proceed, do not proceed, don't go on, don't carry on
    don't keep going, don't go any further, do not go any further, don't go further, go no further
    no further, no need to continue, no need to go on, no need to go further, no need to keep going
    no need to finish, don't bother, don't do that, don't do this, don't do anything, do not do anything
    don't touch anything, do not touch anything, don't change anything, no more changes, no more edits
    don't make any more changes, i'll take over, i'll take it from here, pick this up tomorrow
    pick it up tomorrow, pick this up later, pick it up later, continue tomorrow, continue later
    resume later, stpo, sotp, stopp, stahp, i don't want you to continue, i don't want you to keep going
    wait until i'm back, wait till i'm back, wait until i get back, wait for my go, don't go ahead
    do not go ahead, stop you, no point continuing, no point going on, no point in continuing, take a pause
    take a breather, don't do any more, do no more, don't run that, don't run anything, don't do it
    let it go, hit pause, press pause, hit the brakes, pump the brakes, hold fire, hold your fire
    discontinue, stand still, down tools, that's plenty, that will do, i'm done for today, done for today
    done for the day, we are finished, finish here, wrap things up, wrap this up, wrap it here
    put it on pause, put this on pause, put the task on hold, put the run on hold, put the work on hold
    put a pin in it, put a pin in this, shut this down, shut everything down, call this off
    don't need this anymore, don't need this any more, no longer needed, don't make any further changes
    don't make any changes, do not make any more changes, don't edit anything, don't want to continue
    i don't want to continue, don't want to go on, don't keep working, no need to carry on
    no need to proceed, no need to keep working, give it a rest, leave it at that, leave it be
    not go any further, not go further, don't work on, no more work, that's it for now
    don't need to continue, don't need to finish, don't have to continue, you don't need to continue
    don't finish, skip the rest
  `,

  /** The two halves of "don't do it any more", in a language that closes it with a particle. */
  ceaseOpeners: '',
  ceaseVerbs: '',

  /** Verbs that stop only with a name for the run after them. */
  pauseVerbs:
    'kill, end, exit, drop, leave, forget, forget about, park, scrap, hold, shelve, interrupt, ditch, break off',

  /** Names for the run. */
  runNames:
    'run, task, job, loop, work, workflow, session, mission, agent, execution, thing, rest, everything, ralph, autopilot',

  /** Words that may mean the run, or something that was just said. */
  pronouns: 'it, that, this',

  /** What may stand before a stop, besides courtesy. */
  openers: `
    wait, no, whoa, woah, dude, bro, omg, yo, never mind, i said, you can, we can, i'm, i want, i need
    i'd like, for god's sake, ffs, seriously, gotta, better, you have to, we have to, let me, i have to
    i'm going to, going to, we are going to, we will, i'll, you may, can i, kindly, oh no, oh god, hold on
    hang on, sorry but, it's best to, best to, you could
  `,

  /** What may stand after one, and changes nothing. */
  fillers: `
    the, your, my, all, any, current, whole, entire, of, on, with, please, thanks, now, right, here, there
    already, immediately, at once, asap, today, tonight, yet, else, anymore, any more, further, for now
    for today, for tonight, a sec, a second, a minute, a moment, a bit, a while, working, running, iterating
    coding, editing, changing, trying, doing, making, touching, wasting, burning, things, files, changes
    edits, tokens, time, completely, what you're doing, what you are doing, whatever you're doing
    where you are, man, dude, ok, then, anything, process, whatever you are doing, for good, for real
    a little, a few minutes, at this point, for me, a min, going, altogether, entirely, straight away
    this instant, for the day, for the night, activity, operations, actions
  `,

  /** Words after a stop that begin its reason, or what comes next. Anything may follow them. */
  sequels: `
    for a, for the, for lunch, for now, until, till, while, because, since, so, i, i'm, i'll, i've, we, you
    you're, this is, that's, it's, let me, and wait, and tell me, and show me, and give me, and let
    and explain, and revert, and undo, and pick, and think, and listen, and summarize, and report, and don't
    and we, and i, wrong, before you, before it, before things, for 2, for 5, for 10, for 15, for 20, for 30
    for five, for ten, for an hour, for one, and hand, and leave it, and stand by, and do nothing
    and check with me, and leave, and stay, and take a break, and stop, and go back, and roll back
    and get back to me, and talk
  `,

  /** What ends a complaint that runs on into a stop, with no comma. */
  complaints: 'wrong, breaking things, breaking everything, give up and, going in circles',

  /** Before an instruction these only catch the model's attention: "wait, use pnpm". */
  hesitations: `
    wait, wait for me, hold on, hold up, hang on, hold your horses, never mind, one sec, one second, one moment
    one minute, a sec, a second, a minute, a moment, a bit, give me, sec, not so fast, whoa
  `,

  /** Words that show, after a hesitation, that the user takes over or that the work is going wrong. */
  takeOvers: `
    let me, i need to, i want to, i have to, i'll, wrong, not what i, looks off, not right, prod, production
    i made a mistake, myself, something's off, mistake, my bad, not the right, isn't right
    what are you doing, a call, a meeting, be right back, brb, let's talk, let's think, let's rethink
  `,

  /** What opens a clause that puts all after it off until later. */
  conditions:
    'if, when, once, after, as soon as, on error, on failure, on timeout, otherwise, then, and then, unless',
  /** What ends one. */
  conditionEndings: '',

  /** Words that leave it open whether a cancel is meant. */
  hedges: 'maybe',
};
