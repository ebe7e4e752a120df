# How the story is told apart from the talk around it, for the chronicle.
# Entries are lower case, with contractions spelt out as in english.yaml, and separated by commas.

# A clause that holds one of these is about the rules or the room, and is left out.
rules_talk:
  table: >-
    narrator, gm, game master, scene, scenes, my turn, your turn, her turn, his turn, whose turn, my go, your go, the rules, the rule,
    a move, the move, that move, my move, this move, character sheet, my sheet, your sheet, her sheet, his sheet, dice, a die, the die,
    d four, d six, d eight, d ten, d twenty, counts as, count as, that counts, that count, this counts, i rolled, roll for, roll it,
    a roll, the roll, rolls for, the rolls, out of character, in character, last session, next session, the game, this game,
    chronicle, plot point, plot points, phone, phones, wifi, pizza, crisps, chips, snacks, texted, texts, email, toilet, loo, pee
  society: >-
    fault, virtue, respite, give in, gives in, giving in, gave in, blame, blames, blaming, blamed, made me, made her, made you,
    made me do it, the move, custody, convention, gossip, mobile, cross off, tick off, on her card, on my card, on your card, my want,
    her want, your want, pin it on, pinning it on, pinning that on, pinning this on, that is on, this is on, this one is on,
    it is on, one is on, narrate, honorific, ticked, hand it over, caving, of your three, of my three, of her three
  conscience: >-
    token, tokens, bead, beads, bean, beans, marble, marbles, counter, counters, the bag, my bag, your bag, her bag, his bag, s bag,
    a bag, gut, guts, instinct, instincts, the pool, common pool, a draw, the draw, to draw, will draw, he draws, she draws,
    atrocity, meditate, meditates, meditating, meditation, counsel, counsels, counselling, blind contest, contest, stake, stakes,
    success, successes, white one, black one, white ones, black ones, a white for, a black for, a white in, a black in, one white, one black,
    for white, for black, on white, on black, taking white, taking black, white or black, black or white, plain roll, task roll,
    vote, unanimous, seconded, motion, aspiration, dark desire, going with it, going against it, go with it, go against it, go along with
  master: >-
    violence, villainy, overture, overtures, self loathing, weariness, intimacy, desperation, sincerity, bonus, than human, trait,
    conflict, end game, epilogue, epilogues, horror revealed, connection, connections, for love, point of love, my love is, the pool,
    my pool, your pool, his pool, her pool, pool is, i resist, to resist, resisting, resists, resistance, i obey, obeys, obeying,
    complying, contesting, i aid, aids, aiding, lend aid, my aid, i command it, a command, the command, an order, that is the order, commanding,
    master commands, master orders, confront the master, totals, total
# Moves that only keep the books. Whatever is said with them is not story.
bookkeeping: >-
  end_scene, skip_turn, set_custody, keep_tokens, discard_tokens, remove_token, cancel_contest, cancel_conflict, roll_conflict,
  own_dice, own_roll, colour_conflict, next_epilogue, return_phone
# Moves that are about a deed and are not one. What is said with them counts only if it tells a good deal.
judging: plot_point, draw, follow, resist, add_token, award_bonus, invoke_trait, obey, enter_scene, leave_scene, set_scene

# These tell nothing by themselves. A clause needs some other word to be worth keeping.
empty_words: >-
  yeah, yep, yup, nah, nope, aye, ugh, ooh, ew, wow, huh, hey, ha, haha, god, gosh, right, fine, sure, cool, great, good, nice, sorry, wait, hang,
  hold, anyway, actually, basically, literally, totally, definitely, obviously, honestly, really, absolutely, exactly, certainly,
  course, maybe, probably, perhaps, guess, suppose, reckon, think, thinking, mean, meant, know, feel, say, said, saying, like, kind, kinda,
  sort, bit, lot, thing, things, stuff, whatever, doing, done, goes, went, gets, getting, makes, making, let, want, wants, need, needs,
  try, trying, use, using, take, takes, taking, give, gives, giving, put, putting, call, calling, called, count, counts, thanks, thank,
  agreed, agree, true, fair, enough, time, next, first, second, third, last, final, two, three, four, five, six, seven, eight, nine, ten,
  hundred, percent, white, black, draw, draws, drawing, pull, roll, rolls, rolling, follow, following, defy, defying, resist, keep,
  keeping, obey, order, display, show, mark, point, mate, dude, guys, man, love, hate, care, mind, decision, answer, idea, question, opposite,
  reverse, yours, ours, come, comes, see, look, already, much, way, yet, ever, both, back, end, finished, told, happens, happened,
  choose, choosing, pick, picking, deserves, earns, earned, worth, new, turn, bad, better, best, though, ok, whoa, ones, set, says, pulling, dropping, contrary, same, overruling, textbook
# Dropped where pauses set them off. At the start of a sentence, so are the openers.
hesitations: >-
  like, you know, i mean, i guess, i suppose, i do not know, let us see, let me see, let me think, sort of, kind of, basically,
  literally, obviously, honestly, okay, yeah, so, oh, ooh, ugh, anyway, oh my god, oh god, hang on, hold on, wait
openers: i think, actually, right, well, sorry, all right, fine, sure, yes, yep, nup, nah, look, see, cool, god, then, now, and, but, please
# "Like" is a hesitation after the first of these, or before the second.
before_idle_like: and, just, but, or, to, can, at, for, then, of, in, with, gonna, across
after_idle_like: really, totally, super, so, literally, completely, properly, actually, very, insanely, fully, immediately, not
# A clause may end in one of these and be whole, since speech follows.
quoting: i say, he says, she says, i go, he goes, she goes, they go, is like, am like, are like, was like, s like
# A clause that ends in one of these was broken off.
unfinished: a, an, the, and, or, but, my, your, its, our, their, because
unfinished_if_alone: if, as, of, i, we, they, he, she, am, is, are, going to, want to, have to, has to, will, can, just, while, got to
# Where a rule's words may give way to the story, with no pause.
joints: and then, and, by, because, as, so, when, while, but, then, after, since, cause
second_thoughts: no wait, wait no, no sorry, or rather, scratch that, actually no, no no
off_the_record: >-
  off the record, not for the chronicle, not in the chronicle, out of the chronicle, do not write this, do not write that,
  do not put this in, do not put that in, do not quote me, do not record, between ourselves, between you and me, do not tell the others
# With one of these, a verdict on a move is about the turn before it.
pointing_back: is that, is not that, was that, does that, that is, that was, that counts, that sounds, that deserves, that earns, for that, sounds like
# After a rule's words, one of these leads on into the story: "I take a respite in the conservatory".
leading_on: i, by, with, in, at, over, under, behind, through, using, for
