# The English that surrounds a move. All entries are lower case, with contractions spelt out.

# --- Spelling
fillers: [um, umm, uh, uhh, er, erm, ah, hmm, hm, mm, eh, uhm, hmmm, mmm, mhm]
# Dropped when set off by pauses.
hesitations: [let us see, let me see, let me think, let us be honest, you know, like, honestly, obviously]
abbreviations: [mr, mrs, ms, dr, st, col, capt, lt, rev, gen, maj, sgt, prof, adm, fr, vs, mx]
spellings:
  in to: [into]
  on to: [onto]
  going to: [gonna]
  want to: [wanna]
  got to: [gotta]
  let me: [lemme]
  give me: [gimme]
  can not: [cannot, "can't", cant]
  will not: ["won't", wont]
  shall not: ["shan't", shant]
  am not: ["ain't"]
  do not: [dont]
  does not: [doesnt]
  did not: [didnt]
  is not: [isnt]
  would not: [wouldnt]
  should not: [shouldnt]
  could not: [couldnt]
  have not: [havent]
  i am: [im]
  i have: [ive]
  i will: [ill]
  you would: [youd]
  you are: [youre]
  let us: ["let's", lets]
  that is: ["that's", thats]
  it is: ["it's"]
  what is: ["what's", whats]
  who is: ["who's", whos]
  where is: ["where's", wheres]
  how is: ["how's", hows]
  there is: ["there's", theres]
  here is: ["here's", heres]
  she is: ["she's", shes]
  he is: ["he's", hes]
  okay: [ok]
  all right: [alright]
  rumour: [rumor]
  rumours: [rumors]
  colour: [color]
  counsel: [council]
  counsels: [councils]
  counselling: [counseling]
  honour: [honor]
  favour: [favor]
  versus: [vs]
  saint: [st]
  ounce: [oz]
  plot point: [plotpoint]
  self loathing: [selfloathing]
  end game: [endgame]
written: {"I'm": [i am], "I'll": [i will], "I'd": [i would], "let's": [let us], "that's": [that is],
  "it's": [it is], "what's": [what is], "who's": [who is], I: [i]}
endings: {not: ["n't"], am: ["'m"], will: ["'ll"], are: ["'re"], have: ["'ve"], would: ["'d"], s: ["'s"]}
homophones:
  roll: [role, rowl, rowell, rowel, rol]
  rolls: [roles]
  die: [dye, di, dies, died]
  than: [then]
  scene: [seen, seam, seem]
  fault: [faults, vault, falt, volt, fort]
  phone: [foam, fone, phones]
  gut: [got, gutt]
  aid: [aide, ade, ate, eight]
  aids: [aides]
  white: [wight, wide]
  here: [hear]
  made: [maid]
  whose: [whos]
  pause: [paws, pores, pours]
  hush: [harsh, hash]
  undo: [undue, andu]
  draw: [drawer, drawl, drawe]
  draws: [drawers]
  bag: [bags]
  to: [too, two]
  for: [four]
  d: [dee]
  sided: [side, cited]
  respite: [respit, restbit, restbite, restpit, despite, respice, respect]
  plot: [plod]
  virtue: [virtual, virtu]
  give: [giv]
  in: [inn]
  an: [and]
  pool: [pull, paul]
  rumour: [roomer, ruma]
  overture: [overchair, oversure, overshore, aperture]
  defy: [defi, defile]
  dice: [dyes, dise, dyce, dais]
  token: [tolkien]
numbers: {0: [zero, nought], 1: [one], 2: [two], 3: [three], 4: [four], 5: [five], 6: [six], 7: [seven],
  8: [eight], 9: [nine], 10: [ten], 11: [eleven], 12: [twelve], 13: [thirteen], 14: [fourteen],
  15: [fifteen], 16: [sixteen], 17: [seventeen], 18: [eighteen], 19: [nineteen], 20: [twenty],
  30: [thirty], 40: [forty], 50: [fifty], 60: [sixty], 70: [seventy], 80: [eighty], 90: [ninety],
  100: [hundred], 1000: [thousand], 1000000: [million], 1000000000: [billion, trillion]}
number_homophones: {1: [won], 2: [to, too], 3: [free, tree], 4: [for, fore], 6: [sicks], 8: [ate]}

# --- Names
# Only those that are no other word.
short_names:
  elizabeth: [lizzy, lizzie, liz, eliza, beth, betsy]
  catherine: [kitty, kate, cathy, katie]
  katherine: [kathy]
  margaret: [maggie, meg, peggy]
  charlotte: [lottie]
  harriet: [hattie]
  henrietta: [hetty]
  frances: [fanny]
  anne: [annie]
  eleanor: [ellie, nell]
  isabella: [bella, izzy]
  georgiana: [georgie]
  rebecca: [becky]
  susan: [susie]
  caroline: [caro]
  dorothea: [dolly]
  thomas: [tom, tommy]
  edward: [ned, eddie]
  james: [jim, jamie]
  william: [billy]
titles:
  miss: [miss, ms, miz, mis, mz, mademoiselle]
  mrs: [mrs, missus, misses, missis, madam, madame]
  mr: [mr, mister, monsieur]
  mx: [mx]
  lady: [lady]
  dame: [dame]
  lord: [lord]
  sir: [sir]
  doctor: [doctor, dr, doc]
  professor: [professor, prof]
  captain: [captain, capt]
  colonel: [colonel, col, kernel]
  major: [major, maj]
  general: [general]
  admiral: [admiral]
  lieutenant: [lieutenant, lt]
  sergeant: [sergeant, sgt]
  ensign: [ensign]
  commander: [commander]
  marshal: [marshal, marshall, martial]
  sheriff: [sheriff]
  deputy: [deputy]
  judge: [judge]
  mayor: [mayor]
  reverend: [reverend, rev]
  father: [father, fr]
  mother: [mother]
  brother: [brother]
  sister: [sister]
  widow: [widow]
  aunt: [aunt]
  uncle: [uncle]
  count: [count]
  countess: [countess]
  baron: [baron]
  baroness: [baroness]
  duke: [duke]
  duchess: [duchess]
civil_titles: [miss, mrs, mr, mx]
# Any heroine may be flattered with these.
courtesy_titles: [lady, dame]
ranks: [doctor, professor, captain, colonel, major, general, admiral, lieutenant, sergeant, ensign,
  commander, marshal, sheriff, deputy, judge, mayor, reverend, widow]
particles: [de, du, la, le, van, von, der, of, the, o, d, saint, old, young, little]
first_person: [i, me, my, myself, mine]
first_person_subjects: [i, let me, this is me, that is me, here is me, watch me, it is me]
first_person_possessives: [my, myself]
# After "I" and one of these, a name is the subject of what follows.
reporting: [think, thought, say, said, guess, reckon, suppose, believe, bet, feel, know, mean, meant, vote, rule, declare,
  suggest, propose, assume, imagine, expect, hope, agree, see, hear, heard, want, need, have, make, let, figure, am, m]
third_person: [her, him, his, she, he]
third_person_subjects: [she, he]
the_table: [we can, we may as well, we should, we, let us, we all, the table]
not_names: [confused, sorry, done, ready, lost, back, tired, bored, hungry, fine, good, sure, stuck, finished,
  leaving, late, afraid, wait, nothing, evening, morning, night, bye, goodbye, cheers, cool, nice, wow, hang]
# Never taken for a mangled name or a stranger.
function_words: [a, an, the, and, or, but, so, if, as, at, by, for, from, in, of, off, on, out, to, up,
  with, without, about, after, before, again, against, i, me, my, mine, myself, you, your, yourself,
  he, him, his, himself, she, her, hers, herself, it, its, we, us, our, they, them, their, this, that,
  these, those, s, am, is, are, was, were, be, been, being, do, does, did, have, has, had, will,
  would, shall, should, can, could, may, might, must, not, "no", never, who, what, when, where, why,
  how, which, then, than, there, here, now, just, all, any, some, one, each, every, other, another,
  someone, somebody, anyone, anybody, everyone, everybody, nobody, nothing, something, whoever, people,
  players, player, because, while, too, very, "yes", oh, well, okay, please, into, over, down, more,
  made, make, even, only, also, own, still, such, go, going, get, got]

# --- Addressing the narrator
wake_words: [narrator, narrater, narrate or, narrate her, narrated, nerator, marator, narator, the raider]
about_the_narrator: [is not, is so, is a, is the, has, was, said, says, will say, sounds, keeps, in,
  voice, of, and, tends, seems, just said, would, does not, did not, thinks, needs, knows]
openers: [okay, so, and, right, all right, well, oh, now, then, yeah, "yes", fine, hey, hi, hello,
  anyway, but, good, great, sure, please, sorry, wait, actually, you know what, therefore, thus,
  finally, instead, i think, i guess, i believe, i reckon, i suppose, i am afraid, which means, that
  means, at last, this time, so do, and that is, this is, that is, go on, go ahead, go ahead and, dear]
padding: [hi, hello, okay, so, and, right, all right, well, oh, now, then, please, thanks, thank you, just, hey,
  i think, i suppose, i guess, of course, obviously, naturally, narrator, could you, can you, would you,
  will you, let us, i want to, i would like to, we, there, go on, go ahead, for me, again, it is]
before_a_reply: [okay, so, and, well, oh, right, it is, it was, that is, that was, this is, i am, my name is,
  her name is, his name is, call me, i play, i am playing, i will be, i mean, i meant, i said, hello, hi,
  good evening, with, just, i think, to, it, number, for]
after_a_name: [who, whose, and he, and she, and his, and her, but he, but she]
before_a_name: [is, will be, can be, called, named, goes by]
stalling: [hang on, hold on, wait, let me think, let me see, one moment, just a, give me a, one second,
  i do not know, i am not sure, not sure, sorry, good question, i am thinking, pass the, pass me]

# --- Between a subject and its move
lead_ins: [am, is, are, s, will, shall, must, do, does, going to, about to, now, just, then, hereby,
  finally, also, again, once more, once again, at last, really, simply, gladly, reluctantly, happily,
  quietly, promptly, duly, formally, officially, definitely, absolutely, totally, utterly, completely,
  instead, therefore, actually, still, too, first, hastily, graciously, proudly, shamelessly, openly,
  secretly, choose to, chooses to, choosing to, decide to, decides to, have decided to, has decided to,
  elect to, elects to, opt to, opts to, want to, wants to, wish to, wishes to, would like to, have to,
  has to, having to, need to, needs to, got to, have got to, try to, tries to, trying to, try and,
  attempt to, attempts to, attempting to, go ahead and, proceed to, proceeds to, can not help but, be,
  had better, would rather, ought to, please, kindly, immediately, basically, like, certainly, so, clearly,
  time to, it is time to, go off to, goes off to, go to, goes to, retire to, retires to, withdraw to,
  withdraws to, gets to, get to, obliged to, forced to, off to, have just, has just, have, has]
conjunctions: [and, then, so, but, by, before, thereby]
therefore: [so, therefore, thus, hence]
# What may follow a short key phrase without turning it into something else.
tails: [and, but, so, because, since, as, now, here, there, then, please, again, instead, this time, too,
  on this, on that, for this, for that, for now, for sure, today, tonight, right, okay, i, she, he, we,
  it is, that is, at last, first, anyway, after all, while, with this, thanks, thank you, everyone]
before_free_text: [because, for, as, since, and, so, now, that, declares, declare, says, say, saying,
  declaring, remind her, reminds her, the convention is, the convention being, the rumour is, on the
  grounds, seeing as, with the reminder, the convention, to the table, on the table, back, it is that, okay, well, please, about her]

# --- Words that make it mere talk
negations: [not, never, nobody, no one, neither, nor, refuse to, refuses to, no way, hardly, without,
  instead of, rather than, no need, no more]
# In the sentence of one of the manual's wordings, these leave it to the network whether it is meant.
hedges: [if, unless, whether, when, whenever, once, until, suppose, supposing, imagine, pretend, maybe, perhaps,
  might, could, would, doubt, wonder, hope, wish, said, says, told, why, how, what, means, example, for instance,
  later, tomorrow, next time, next week, next scene, someday, one day, eventually, in a minute, soon, yet,
  yesterday, earlier, ago, last time, last week, remember, sometimes, usually, always, every time, or not]
supposing_sentence: [if, suppose, supposing, imagine, whenever, every time, each time, any time, pretend,
  hypothetically, for example, for instance, example, the way it works, how it works, the rule is, the
  rules say, rules question, let us say, say that, assuming, in theory, last time, last week, last
  session, last game, last scene, ago, one of these days, something like, the phrase, the words, you say,
  you would say, you just say, would say, to say, can say, might say, could say, one says, you go,
  in this game, back when, remember when, next session, at some point, sooner or later, the idea is]
quoting: [say, says, goes, went, saying, like, such as, quote, phrase, words, words are, phrase is, shout, type]
retractions: [just kidding, only kidding, only joking, just joking, i am kidding, i am joking, an example,
  for example, never mind, forget that, forget it, i take that back, i take it back, not really,
  is what you say, is what you would say, that is how, that is what you say, as if i would, hypothetically,
  or maybe not, that sort of thing, said no one, said nobody, no wait, wait no, on second thoughts no, on second thought no]
past_tense: [struck, fought, stood, met, saw, lost, won, gave, took, drew, made, kept, sent, told, threw, began, came, went, lent, said, shown, given,
  taken, drawn, thrown, spent, held, chose, got, left, felt, sold]

# Free text is never trimmed of these, nor of the words that join them to it: "not one of the maids".
weighty: [not, "no", never, none, nobody, nothing, neither, nor, hardly, scarcely, only, few, half, some, most, all, every, each, one, two, three]
partitives: [of, a, an, the, single, even, once]

# --- Self-correction
defining: [when i say, when we say, whenever i say, whenever we say, if i say, if we say, time i say, time we say,
  anyone says, someone says, somebody says, of us says, you hear, narrator by]
omitting: [not, nothing, ignore, ignored, miss, missed, never]
deliberating: [can we, could we, should we, shall we, may we, do we, can i, could i, should i, shall i, may i]
wondering: [should i, should we, ought i, ought we, do i need to, do we need to, what if, would it]
myself: [was me, is me, s me, meant me, mean me]
jesting: [i was only joking, i was just joking, i was just kidding]
instead: [but, it is, he is, she is, that should be]
corrections: ["no", sorry, i mean, i meant, wait, actually, rather, or rather, make that, make it,
  hang on, hold on, scratch that, oops, whoops, correction, pardon, beg pardon, excuse me, oh no]
# "No, that was meant to be a flashback", for a move from a file.
that_was: [that was, it was, that is, it is, this is, i was, he was, she was, i meant, that should be,
  that should have been, that counts as, that counted as, count that as, make that, make it]
around_a_move_name: [a, an, the, my, his, her, their, me, him, them, i, s, to, be, for, on, with, of, at,
  meant, supposed, really, actually, just, definitely, move, doing, using, use, please, there, instead]

# --- Amounts and dice
amounts: {0: [none, nothing, nil, "no", mute], 1: [a, an, single, once], 2: [couple, pair, brace, both, twice],
  3: [few, thrice], 12: [dozen]}
ordinals: {1: [first], 2: [second], 3: [third], 4: [fourth], 5: [fifth]}
levels: {10: [max, maximum, full, loudest, top, highest], 5: [half, medium, middle, halfway],
  1: [min, minimum, lowest, quietest]}
below_zero: [minus, negative]
signs: {"1": [plus, add, adding, added, bonus], "-1": [minus, negative, subtract, subtracting, less, penalty, deduct]}
dice_words: [dice, die, dices, d, dee, bones]
sided: [sided, side, sides, sider, siders, cited, faces, faced]
fudge: [fudge, fate, df, f]
percentile: [percentile, percentiles, percent, percentage]
extremes: {highest: [highest, high, higher, best, better, top, biggest, bigger, largest, larger, greater, kh, dl, advantage],
  lowest: [lowest, low, lower, worst, worse, bottom, smallest, smaller, lesser, kl, dh, disadvantage]}
dropping: [drop, dropping, discard, discarding, bin, lose, remove, ignore, ignoring, without, minus, toss out, throw out, throw away, dl, dh]
seconds: {1: [second, seconds, sec, secs, s], 60: [minute, minutes, min, mins, m], 3600: [hour, hours, hr, hrs, h]}
fractions: {0.5: [half], 0.25: [quarter, quarters]}
factors: {2: [double, doubles, doubled], 3: [triple, triples, tripled, treble, trebled], 0.5: [halve, halves, halved, half]}
the_last: [her last, my last, your last, his last, their last, the last, s last, final]
dice_numbers: {1 s: [ones], 2 s: [twos], 3 s: [threes], 4 s: [fours], 5 s: [fives], 6 s: [sixes], 7 s: [sevens],
  8 s: [eights], 9 s: [nines], 10 s: [tens], 12 s: [twelves], 20 s: [twenties], 2 times: [twice], 3 times: [thrice]}
# "#" is a number, or several faces. They are tried in this order.
dice_terms:
  times: ["# times", "# sets of", "# rolls of", "# lots of", "# separate times"]
  explode_from: ["exploding on # or more", "exploding on # or higher", "exploding on # plus", "explode on # or more",
    "explode on # or higher", "# or more explode", "# or higher explode", "# and up explode"]
  explode: ["exploding on #", "explode on #", "explodes on #", "again on #", "# explode", "# explodes", "# s exploding",
    "exploding #", "explode #", exploding, explode, explodes, explosions, open ended]
  at_least: ["# or more", "# or higher", "# or better", "# or above", "# or over", "# or greater", "# and up", "# and above",
    "# and over", "at least #", "target #", "target of #", "target number #", "difficulty #", "dc #", "# plus", "hitting on #",
    "hit on #", "hits on #", "success on #", "successes on #", "succeeding on #"]
  at_most: ["# or less", "# or lower", "# or under", "# or below", "# and under", "at most #"]
  above: ["beat #", "beats #", "over #", "above #", "more than #", "higher than #"]
  below: ["under #", "below #", "less than #", "lower than #"]
  among: ["count #", "count the #", "counting #", "many #", "# are hits", "# are successes", "# count", "# as successes",
    "# succeed", "# hit", "# is a success", "# is a hit"]
# Without one of these, a number to beat may be for the total.
counting: [count, counting, how many, successes, hits, hit, hitting, succeed, each, target, difficulty, pool]

# --- Timers
named_hours: {12 am: [midnight], 12 pm: [noon, midday]}
halves_of_the_day: {am: [am, morning], pm: [pm, tonight, evening, afternoon, night]}
before_a_time: [at, until, till, by, it is, it gets to, alarm for]
timer_words: [timer, timers, alarm, alarms, countdown, countdowns, clock, one]
before_a_timer: [cancel, stop, kill, scrap, pause, hold, freeze, resume, unpause, continue, current, running, paused]
several_timers: [all, both, every, timers, alarms, countdowns]
sparing: [except, but, apart from, other than, keep the, leave the, not the]
timer_ranks: {last: [last, latest, newest, new], shortest: [short, shorter, shortest], longest: [long, longer, longest]}

# --- Words that change what is asked for
# The narrator asks about any that a command has not accounted for. A kind that is named after a
# slot is accounted for by that slot. In a move, only a multiplier or an exception counts, and a time or a
# condition if it is said to the narrator.
qualifiers:
  time: [when, whenever, as soon as, once we, once i, once the, once this, once she, once he, once they, after this,
    after the, after we, after i, after she, after he, after next, after dinner, in a minute, in a bit, in a while, in a few,
    in a couple, in an hour, in half an, in a quarter, midnight, noon, at the end of, to the timer]
  day: [later, tomorrow, next week, next session]
  length: [until, till]
  condition: [if, unless, provided, providing, as long as, so long as, in case]
  absent: [except, excepting, excluding, apart from, other than, but not, but only, but keep, but leave, all but,
    everything but, everyone but, everybody but]
  multiplier: [twice, thrice, double, doubled, triple, tripled, treble, halve, halved, multiplied, divided,
    everyone else gets, everybody else gets]
  ordinal: [the first, the second, the third, the fourth, the fifth, before last, before that, second last, second to last,
    penultimate]
  each: [for each, each of us, each of you, apiece]
  hits: [successes, hits]
  dice: [reroll, rerolling, re roll, re rolling, ones, twos, threes, fours, fives, sixes, sevens, eights, nines, tens]
# What a command says in itself: a pause lasts a while, and a phrase is taught with "when I say".
# A query is checked only if it is listed.
implied_qualifiers:
  pause: [length]
  quit: [length, day]
  cancel_timer: &picking [length, number, ordinal, absent]
  pause_timer: *picking
  resume_timer: *picking
  adjust_voice: [length, number, multiplier]
  save_table: [day]
  step_away: [length, day, time, number]
  come_back: [day]
  bring_character: [day]
  be_terse: [length, condition, time]
  keep_words: [length]
  practise: [dice]
  set_task_die: [dice]
  note: [day]
  spell_name: [multiplier]
  set_setting: [time, condition]
  teach_phrase: [time, condition]
  forget_phrase: [time, condition]
  name_narrator: [time, condition]
# These only look like those.
idle_qualifiers: [if you would, if you will, if you can, if you could, if you please, if you do not mind, if you like,
  if i may, if possible, if that is, if we can, see if, me if, us if, out if, decide if, as if, when you can, when you are ready,
  us when, me when, know when, shout when, say when, beep when, ring when, telling when, it if, mind if,
  right if, okay if, if you hear,
  when you talk, when you speak, whenever you talk, one second, one sec, double check, take five, my two, my three, the two, the three, all three,
  all four]
before_a_start: [in, at, after, in about, at about, in another, half past]
before_a_qualifier: [in, at, for, after, by, on, about, only, a, an, half, past, the, times, to]
clause_joints: [and, so, because, since, as, then, while]
# A clause that begins so gives a reason for a request, and is no part of it.
reasons: [because, since, as, i, we, it, she, he, they, there, that, this, my, our, you, the, is, was, see]

# --- Spelling aloud
letters: {a: [ay, eh, alpha, alfa], b: [be, bee, bravo], c: [see, sea, cee, charlie], d: [dee, delta],
  e: [ee, echo], f: [ef, eff, foxtrot], g: [gee, golf], h: [aitch, haitch, age, hotel], i: [eye, aye, india],
  j: [jay, juliet, juliett], k: [kay, kilo, okay], l: [el, ell, elle, lima], m: [em, mike], "n": [en, november],
  o: [oh, owe, oscar, zero], p: [pee, pea, papa], q: [cue, queue, quebec], r: [are, ar, our, romeo],
  s: [es, ess, sierra], t: [tee, tea, tango], u: [you, ewe, uniform], v: [vee, victor], w: [whiskey, whisky],
  x: [ex, xray], "y": [why, yankee], z: [zed, zee, zulu], " ": [space], "-": [hyphen, dash], "'": [apostrophe]}
repeated_letters: {2: [double, two], 3: [triple, treble]}
letter_as_in: [as in, for, like in, like, as]
letter_hints: [with a, with an]
denying_a_name: ["no", nope, wrong, not quite, i said]
before_a_mended_name: ["no", nope, wrong, not quite, i said, narrator, sorry, oh, actually, close, nearly,
  it is, that is, the name is, my name is, her name is, his name is, you got it, you have got it, spelt, spelled]
between_letters: [and, then, capital, small, with, an, um, uh, er]

# --- Who is meant
the_gm: [gm, g m, game master, dm]
second_person_words: [you, your, yourself, yours]
joints: [and then, and also, then, and, also, after that]
joints_between_moves: [and then, then, after that, and i also]
greetings: [good morning, good evening, good day, good afternoon, good night, thank you, dear, dearest, hello, oh, why, pardon me, yes, "no", indeed, well, come, please]
# As the last words, these take back whatever came before.
last_words_withdraw: [never mind, nevermind, forget it, forget that, no wait, wait no, actually no, no do not,
  wait do not, actually do not, no hang on, no hold on, you know what no, just kidding, only joking, just joking, or not, maybe not, ignore that, ignore me]
# Before and after the names of those who are left out of a scene.
leaving_out: [except, except for, excluding, but not, without, apart from, other than, save for, minus, everyone but, everybody but, everyone bar, you but, all but, us but]
being_absent: [is not, are not, will not, is away, is absent, stays home, stays at home, stays behind, has gone]
everyone: [everyone, everybody, all of us, all but, all of you, you all, we all, they all, each of you, each of us,
  every player, each player, all players, all the players, every minion, each minion, all the minions, every heroine,
  each heroine, every character, each character, every bag, each bag, all the bags]
the_whole_table: [everyone, everybody, all, lot of us, lot of you, of us]
before_everyone: [and, so, then, now, okay, right, for, from, have, make, let, give, double, halve, triple, set, raise, lower]
# After "everyone", these leave some out without naming them.
narrowing: [else, who, that, whose, in the, in this, with a, present]

# --- What the table's own dice showed
rolling: [rolled, threw, thrown, scored, total, totals, totalled, totaled, landed]
around_a_roll: [a, an, the, and, but, so, s, is, are, was, were, it, that, got, get, gets, have, has, had, "on", with, of, for,
  roll, rolls, scores, score, dice, die, show, shows, showed, say, says, came, come, comes, up, out, best, worst, highest, lowest, only, just, own, real, we,
  you, he, she, her, his, our, all, in, altogether, makes, actually, already, "no", wait, sorry, narrator, side, ugh, natural, here, myself]
between_totals: [to, against, versus, v]
opposition: [town, townsfolk, townspeople, master, they, them, their, theirs, gm, opposition, villagers]
no_score: [nothing, nil]

# --- Making characters in talk
exceptions: [unless, except, but not, apart from, other than, save when, save for, exception, catch]
surnames: [surname, last name, family name, second name]
same_surname: [same surname, same last name, keep the surname, keep the last name, surname stays]
first_names: [first name, christian name, same surname, same last name]
second_thoughts: ["no", not, nah, never mind, actually, instead, rather, change, changed, changing, swap, switch, scratch,
  scrap, forget, drop, strike, cross, wrong, better, make it, make that, make her, make him, should be, going off, gone off,
  second thoughts]
giving_way: [fine, all right, then, okay, oh, sorry]
loose_pronouns: [it, him, them, her back, his, their, there]
game_words: [society, austen, regency, conscience, bag, master, minion, minions, one, game, thing]
the_usual: [usual, default, normal, standard, the rest, what is left, remainder, that is fine]
running_a_game: [run, runs, running, gm, gming, g m, dm, dming, game master, games master, gamemaster, referee, ref, in charge, storyteller,
  narrate, narrating, facilitating, facilitator, host, hosting, lead, leading, chair, everybody, everyone, everything, all the, every]
wondering_aloud: [could, might, maybe, perhaps, what about, how about, what if, should, or, surely, would]
copulas: [is, s, was, are, be, to be, has to be]
naming: [name, named, call, called, calling, i am, i be, make her, make him, she is, he is, write down, put down, surname]
also_names: [will, may]
no_answer: [dunno, no idea, do not know, pass, nothing, whatever]
