/** Words that several readers need. */
export const grammar = {
  /** Words that open a request and add nothing to it. */
  courtesy: `
    please, kindly, now, just, ok, alright, right, so, and, but, then, also, first, next, finally, instead
    actually, again, yes, sure, hey, hi, well, oh, ugh, oops, hmm, hm, today, anyway, sorry, maybe, probably
    go, go ahead and, let's, let us, time to, it's time to, feel free to, make sure to, make sure you
    remember to, don't forget to, why not, why don't you, why don't we, how about, how about we
    can you, could you, would you, will you, would you mind, can we, could we, shall we, any chance you could
    it would be great if you could, i think, i want to, i want you to, i need to, i need you to, i'd like to
    i'd like you to, i would like to, i would like you to, i'd love to, i'd rather, i'd prefer to, we need to
    we want to, we should, you should, you need to, you must, you can now, this time, for this, for this one
    after that, help me, like i said, as discussed
  `,

  negations: `
    no, not, never, nor, neither, none, without, avoid, skip, instead of, rather than, except, forget, forbid
    anything but, everything but, don't, doesn't, didn't, won't, wouldn't, shouldn't, can't, cannot, couldn't
    isn't, aren't, wasn't, haven't, hasn't, mustn't, needn't, stop using, stop running, hold off, stay away
  `,

  /** What a question opens with. */
  questionOpeners: `
    what, what's, why, which, who, where, where's, when, how, how's, is, are, was, were, does, did, has
    can, could, would, will, should, shall, may, do i, do we, do you, have you, any idea, isn't, doesn't
  `,

  /** Words that make a question wherever they stand. */
  questionWords: 'whether, how to, how do, wonder, wondering',

  /** What a statement opens with, where an order has its verb. */
  subjects: `
    i, i'm, i've, i'll, we, we've, he, she, they, it, it's, there, this, that, these, those, the, a, an, my, our
    some, someone, everyone, people, user, users
  `,

  /** Verbs that give a piece of work, which may be done "with" a skill. */
  workVerbs: `
    give this branch, give this change
    fix, finish, implement, migrate, port, refactor, upgrade, bump, resolve, handle, tackle, complete, repair
    build, do, get, work, take care, take the, sort, clean, tidy, convert, rename, rewrite, execute, debug, solve
    investigate, review, audit, parallelize, split, plan, analyze, analyse, trace, proceed, continue, make sure
    figure, track, knock, optimize, speed up, diagnose, harden
  `,

  /** The other verbs that an order may open with. */
  verbs: `
    add, make, find, write, draft, create, check, update, remove, delete, drop, look, take, keep, go, run
    use, read, see, put, move, change, set, apply, clear, cover, dig, hunt, pick, wire, ship, test, verify
    replace, break, bring, carry, chew, come up, design, drive, extract, focus, generate, give, grind, help
    improve, interview, iterate, loop, map, merge, nail, pin, push, record, remember, restore, save, scan
    start, begin, swap, switch, translate, turn, walk, ask, tell, show, explain, embed, feed, flesh
    scaffold, stabilize, don't stop, do not stop, qa, outline, lay out, note, document, deal, address, pull
    commit, open, install, lint, modernize, simplify, reduce, cut, rerun, reproduce, benchmark, compare
    summarize, inspect, identify, determine, locate, ensure, enable, disable, introduce, integrate, connect
    validate, restructure, reorganize, redesign, rebuild, rework, polish, prepare, sketch
  `,
};
