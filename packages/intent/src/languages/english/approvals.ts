/** The words of a reply that approves. A reply with any word that is not accounted for approves nothing. */
export const approval = {
  /** A decision in so many words. */
  decisions: `
    approve, approved, i approve, we approve, i approve of, consider it approved, my approval, my blessing
    my ok, lgtm, sgtm, confirm, confirmed, i confirm, sign off, i sign off, signed off, green light
    greenlit, proceed, go ahead, go right ahead, go, go for it, go with it, go with that, go with this
    go on then, it's a go, good to go, good to start, ready to go, off you go, let's roll, move forward
    move ahead, full speed ahead, do it, do this, do that, ship it, send it, build it, build this, code it
    code it up, write the code, run it, kick it off, knock it out, carry it out, take it away, run with it
    have at it, get on it, get on with it, carry on, crack on, make it so, make it happen, fire away
    let it rip, be my guest, let's try it, get started, get going, get cracking, get rolling, get building
    get coding, get to work, get to it, get it done, get this done, get this going, get this shipped
    get it shipped, get it built, start, begin, implement, execute, start with step 1, start with step one
    start from step 1, my go ahead, the go ahead, let's see it built, let's see it in action
    let's make it real, get it rolling, roll with it, roll it out, put it into action, make a start, dive in
    get stuck in, you are good to go, get moving, get this moving, get this started, get it started
    get this built, get this rolling, get the ball rolling, get it going, make the changes
    apply the changes, apply it, implement the changes, write it, get to building, hop to it, get busy
    press on, push ahead, press ahead, onward, onwards, let's move on, ship, build away, code away, kick off
    run the plan, follow the plan, stick to the plan, build the thing, build the plan, carry out
    take it from here, rock and roll, go nuts, go wild, do your thing, knock yourself out, greenlight
    authorized, granted, i'm approving, build it out, give it a go, give it a shot, give it a try
    do exactly that, do exactly this, do just that, do all of it, do it all, do so, start work
    start the work, my sign off, get underway, get after it, take a crack at it, have a go, let's build
    go build, good to merge, good to build, get crackin, do this thing, do the thing
  `,

  /** Agreement, which decides too. */
  agreements: `
    yes, y, +1, 👍, ✅, 👌, agree, agreed, i agree, we agree, accept, accepted, i accept, absolutely
    definitely, of course, sure thing, sure why not, love it, love this, i love it, thumbs up
    sounds like a plan, works for me, works for us, that works, this works, it works for me, that'll work
    that will work, that should work, that'll do, i'm happy, we are happy, happy with, i'm satisfied, i'm in
    i'm sold, on board, i'm good, i'm fine, i'm ok, i'm cool, we are good, all good, all clear, fine by me
    good by me, ok by me, affirmative, for sure, by all means, you bet, i'm convinced, i'm with you
    i'm all for it, count me in, suits me, fine with me, good with me, ok with me, i'm comfortable with
    wouldn't change a thing, wouldn't change anything, that's the one, this is the one, this is it
    that'll be fine, all set, we are set, we are all set, sounds like a good plan, sounds like a great plan
    we are aligned, aligned, i'm aligned, that's the way, nothing from me, plan works, the plan works
    approach works
  `,

  /** The three parts of "no | further | changes", which is agreement. */
  noWords: `
    no, nothing, zero, don't have, i don't have, we don't have, don't see, i don't see, can't see
    i can't see, see no, i see no, found no, i found no, i've got no
  `,
  objectionLeads: 'any, anything, further, more, other, else, real, major, big, particular, to',
  objections: `
    objection, objections, concern, concerns, complaints, issue, issues, problem, problems, notes, changes
    edits, revisions, tweaks, comments, questions, feedback, blockers, reservations, wrong, to add
    to change, to revise, to tweak, to fix, to object to, needs changing
  `,

  /** Words that agree only as a whole clause. */
  loneAgreements: '',

  /** Agreement that may only acknowledge. It approves alone, or as a judgement: "looks good". */
  nods: `
    ok, sure, good, fine, great, perfect, correct, alright, all right, that's right, looks right
    sounds right, seems right, looks god, solid, excellent, reasonable, sensible, spot on, superb, terrific
    splendid, ideal, acceptable, looks sound, seems sound
  `,

  /** Words that make a nod a judgement of the plan. */
  judgements: "looks, look, sounds, seems, is, it's, that's, plan, plans, reads",

  /** Praise, which decides nothing. */
  praise: `
    nice, cool, awesome, brilliant, lovely, wonderful, fantastic, thorough, right, better, much better
    good work, great work, nice work, solid work, excellent work, good job, great job, nice job, good stuff
    well done, good enough, makes sense, make sense, checks out, i like it, i like this, i like that
    i like the plan, covers everything, covers it, what i want, what i wanted, what we need, what i need
    what i asked for, what i had in mind, what i was looking for, what i was after, what i meant, 🚀, 🎉, 🙏
    😊, 💯, 🚢, 🔥, 🙂, 100, is clear, very clear, nice and clear
  `,

  /** The plan, and the ways to say "all of it, as it is". */
  planWords: `
    it, this, that, them, the plan, this plan, your plan, plan, the prd, prd, the proposal, proposal
    the approach, approach, version, revised, updated, everything, all of it, the whole thing, the one
    steps, the steps, three steps, four steps, five steps, six steps, seven steps, the implementation
    implementation, the work, as is, as it is, as written, as planned, as described, as proposed
    as outlined, as laid out, as it stands, like that, in order, in that order, work down
    work your way down, work your way through, work through it, all
  `,

  /** Words that add nothing. */
  fillers: `
    please, thanks, thank you, so much, very much, a lot, cheers, sir, mate, man, oh, well, so, then, and
    now, just, let's, let us, you can, you may, you're, you have, you have the, you've got, you got
    feel free to, i'd like you to, would like you to, i have, i'm, i think, to me, for me, from me, by me
    with me, to us, here, on my end, from my end, on my side, from my side, to proceed, to start
    to implement, really, very, totally, fully, exactly, already, right away, needed, when ready
    when you're ready, whenever you're ready, whenever, continue, go on, move on, implementing, building
    coding, working, no need to revise, no need to revise anything, no need to change anything, reviewed
    reviewed it, i've reviewed, i reviewed, read it, i read it, i've read, read through, through, twice
    all steps, all three, all four, all five, all six, all seven, it all, all the steps, all looks
    all of this, all of that, all of them, all makes sense, all sounds, that all, this all, with, a, the
    your, of, for, on, we, for you to, your way, from here, from there, over to you, all yours
    it's all yours, at your own pace, asap, straight away, today, indeed, buddy, at will, when you can
    go ahead and, with that said, in that case, hereby, officially, i'm happy to, happy to, happy for you to
    i'm happy for you to, ready to, time to, you're free to, you're clear to, you are free to, clear to
    ok to, fine to, to go ahead, to begin, to move forward, to build, making the changes, step by step
    one by one, end to end, thanks again, i'd like to, i would like to, we'd like to, i want you to, 💪, 🙌
    👏, 😀, 😄, 😁, 😎, 🤝, ✨, ❤, 🥳, ✔, 🆗, 🫡, 🤞
  `,

  /** Listed words that, so put together, agree to nothing. */
  falseFriends: `
    good start, great start, solid start, nice start, yes right, sure it, sure that, sure you
    please confirm, please approve, you can approve, you can confirm, you're sure, you are sure, i'm sure
    is to, go well, go through, you have to, i have to, i'm to, continue the plan, working on the plan
    go on the plan, all very well, to start with, i think so, go better, do it better, do this better
    approve better, oh great, oh perfect, just great, just perfect, start with the, begin with the
    for a start, the start, confirm with, confirm the, good for you, good for a, fine for a, ok for a
    on the go, go on the, implement a, start a, begin a, your approval, we do it, we build it, for now
    plan it, plan this, and plan, go plan, let's plan, i'd like to confirm, i would like to confirm
  `,

  /** What ends a clause that is not sure of itself. */
  doubtfulEndings: 'i think, i guess, i suppose, i hope',

  /** Whole replies that only acknowledge. */
  acknowledgements: `
    ok so, ok and, ok then, ok now, ok i read it, yes i read it, yes and, yes so, ok i think, go on
    ok go on, go on please
  `,

  /** Among several options these may mean "skip all that". */
  shortcuts: 'just do it',

  /** Words that join a decision to a remark. */
  joiners: 'and, so',

  /** What opens a clause of thanks or praise, whose other words may be any. */
  complimentOpeners: `
    thanks for, thank you for, appreciate, i appreciate, i really appreciate, i like the, i like how
    i like that, love the, i love the, love how, nice work on, good work on, great work on, good job on
    great job on, nice job on, good catch, nice catch, great catch, good call on, nice touch, smart move
    glad you, good thinking, thanks a lot for, thanks so much for, many thanks for, i liked the, love that
    i love how, i love that
  `,

  /** What ends one. */
  complimentEndings: `
    is clear, is really clear, is very clear, are clear, is great, is good, is perfect, is spot on, is solid
    is helpful, looks good, look good, looks great, looks right, makes sense, make sense, are addressed
    is covered, are covered, what i was hoping for, what i wanted, what i needed, you've covered it
    how i'd have done it, are answered, is sensible, is reasonable, is excellent, is smart, is nice
    is a nice touch, is a good call, is exactly right, is right, seems right, sounds good, sounds right
    looks solid, looks fine, is fine, are fine, are good, are great, are right, are spot on
  `,

  /** What such a clause opens with when it speaks of a part of the plan. */
  partOpeners: 'the, your, this, that, these, all, my, everything',

  /** What people say as they leave the work to the model. */
  sendOffs: `
    let me know when it's done, let me know when you're done, let me know when done
    let me know when it's ready, let me know when you're finished, let me know how it goes
    let me know if you get stuck, let me know if you need anything, ping me when it's done
    ping me when you're done, ping me when done, ping me if you get stuck, ping me if you need anything
    tell me when it's done, tell me when you're done, keep me posted, keep me updated, shout if you need me
    good luck, have fun, i trust you, can't wait, can't wait to see it, looking forward to it
  `,

  /** Words that, with the agreeable ones, make a clause that is harmless beside a decision. */
  remarkWords: `
    i, i've, i'm, we've, you, you've, me, my, our, us, they, they're, she, she's, he, he's, everyone, team
    lead, boss, manager, pm, client, am, are, was, were, been, have, has, had, to, in, at, as, how, what
    over, up, out, here, both, each, every, pretty, quite, super, much, like, liked, love, loved, saw, read
    checked, looked, went, gone, had a look, took a look, skimmed, understand, understood, trust, appreciate
    appreciated, discussed, matches, captures, covers, covered, addresses, addressed, answers, answered
    nails, nailed, fits, lines up, hits, got, convinced, impressed, pleased, glad, happy, comfortable
    confident, excited, ready, sold, detailed, clear, clearer, clean, simple, straightforward, comprehensive
    complete, logical, smart, neat, tidy, sound, helpful, impressive, beautiful, amazing, well thought out
    carefully, properly, nicely, finally, honestly, overall, wow, ah, ha, haha, lol, hey, hi, morning
    write up, writeup, breakdown, summary, outline, doc, document, design, direction, scope, order, way
    stuff, work, job, detail, mind, effort, nothing jumps out, nothing stands out, nothing missing
    nothing else, no surprises, no red flags, no worries, no rush, not bad, can't argue, can't fault it
    couldn't agree more, why not, what i expected, what i was hoping for, what i was thinking
    what i imagined, what i pictured, what i envisioned, what i described, what we discussed, what we agreed
    what we wanted, i wanted it, the approach i wanted, the plan i wanted, the requirements, all the bases
    the details
  `,

  /** Words that mark a clause as small talk, which is harmless beside a decision. */
  smallTalk: `
    sorry, was at, was in a, heading, i'm off, off to, be back, see you, can't wait, looking forward
    excited, i trust you, check back, will look at the pr, i'll review the pr, checked with, talked to
    talked with, spoke to, spoke with, ran it by, ran it past, discussed, signed off, is happy, are happy
    fine with it, ok with it, happy with it, on board, read through, read it, read all, went through
    gone through, looked through, looked over, looked it over, reviewed, addresses, answers my, covers
    clearer, much better, exactly what, exactly how, hadn't thought of, couldn't have said it better
    read the plan, read the whole, read everything, read it all, fine with it too, ok with it too
    happy with it too, on board too, be back after lunch, back after lunch, see you tomorrow
    will look at the pr after, no objections, no concerns, no issues, no complaints, the delay, late reply
    was away, going to lunch, grabbing, stepping out, said yes, gave the ok, good luck, covers my
    covered my, addressed my, answered my, resolves my, not very technical, not technical
    don't know much about, don't really know much about, i'll check in later, i'll check back later
    i'll be back later, back later, i'll be around, i'll be offline, i'll be away, i'll be in meetings
    i'll review when it's done, i'll review the result, i'll review it when it's done
    i'll look when it's done, talk later, talk soon, catch you later, much better than
    clearer than the last one, better than the last one, better than the previous, i'll be in a meeting
    in meetings, the next hour, i trust your
  `,

  /** What opens a statement on the plan or on oneself. */
  statementOpeners: `
    i, i'm, i've, we, we've, you, you've, this, that, that's, it, it's, the, your, everything, everyone, all
    very, really, such a, what a, nice, great, good, solid
  `,

  /** Words that make such a statement praise. */
  favourable: `
    great, good, nice, solid, perfect, excellent, clear, clean, tidy, neat, smart, sensible, reasonable
    thorough, helpful, happy, pleased, glad, impressed, love, i like, we like, liked, appreciate, agree
    agrees, makes sense, spot on, nails, nailed, matches, captures, exactly, well thought, convincing
    convinced, confident
  `,

  /** Words that make a remark a condition, a request or a complaint. */
  reservations: `
    but, if, unless, once, until, after, before, when, provided, providing, assuming, pending, subject
    as long as, except, apart, aside, though, although, however, otherwise, instead, rather, without, yet
    still, only, first, also, please, just, half, most, mostly, almost, partly, so far, another, other, rest
    too, more, less, nothing, wrong, broken, bad, hate, hates, worried, worry, worries, doubt, doubts
    concern, problem, risky, unclear, off by, forgot, lacks, missing, missed, kidding, should, could, would
    must, need, needs, want, wants, prefer, have to, has to, skip, add, drop, remove, change, fix, use, keep
    make, rename, swap, move, leave, hold, wait, stop, say, said, says, tomorrow, tonight, monday, next
    maybe, might, step, and then, refused, rejected, objected, objects, against, disagree, disagrees
    unhappy, barely, hardly, nobody, enough for, for now, nearly, hard, start, try, better, old, older
    previous, original, earlier, option, alternative, different, last one
  `,
};
