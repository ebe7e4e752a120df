# How a table says who is to hear something. narrator/session/discretion.py reads these.
# "her" also stands for any player's name.

# One of these, outside the rumour itself, is needed to make it public.
public: [spread, spreads, spreading, spred, circulate, circulates, circulating, disseminate, broadcast,
  announce, announces, announcing, proclaim, public, publicly, openly, out loud, aloud, be known, it known,
  make known, put about, puts about, putting about, it about, it around, it round, abroad, get around,
  get round, gets around, gets round, going round, going around, rumour round, rumour around, rumour going,
  all round, all around, all over, far and wide, round the, around the, round town, around town,
  start a rumour, starts a rumour, starting a rumour, start a nasty rumour, start the rumour, start some gossip,
  start gossip, start a story, start a lie, tongues wagging, rooftops, behind her back,
  everyone, everybody, every one, anyone who, anybody who, one and all, all and sundry, the others,
  the other, the rest, them all, all of them, they all, you all, the lot of, tell them, telling them,
  tell people, tells people, telling people, the whole, the entire, all the, half the, tell every, tells every,
  telling every, to every, in every, the room, the table, the town, the village, the county, the parish,
  the neighbours, the neighbourhood, the servants, the guests, the company, the ladies,
  the first, first one, the former]

# These keep it to one hearer wherever they come in the line, in the midst of the rumour too.
private: [only to her, just to her, to her alone, to her only, only for her, just for her, for her alone,
  only to you, just to you, only tell her, just tell her, tell only her, tell just her, only telling her,
  only her hears, only she hears, only she knows, in her ear, into her ear, for her ears, for your ears,
  between us, between ourselves, between you and me, between me and her, between the two of us,
  in confidence, strictest confidence, confidentially, keep it quiet, keep this quiet, keep it secret,
  keep this secret, keep it a secret, keep it private, keep this private, to yourself, do not tell the,
  do not tell anyone, do not tell anybody, tell no one, tell nobody, nobody else hears, no one else hears,
  nobody else is to, no one else is to, nobody else must, no one else must, nobody else can hear,
  no one else can hear, do not read, do not show, off the record, i confide, confide it, confiding it]

# These do so only outside the rumour, which may well be that she is secretly engaged.
quiet: [confide, confides, confiding, confided, confidence, confidential, private, privately, secret, secretly,
  whisper, whispers, whispering, whispered, murmur, murmurs, murmuring, mutter, mutters, quiet, quietly,
  softly, discreetly, slip, slips, slipping, a note, a letter, a message, aside, alone, only, one to one,
  one on one, my breath, her breath, low voice, lower my voice, psst, nobody else, no one else, earshot,
  tell her, tells her, telling her, from everyone, from everybody, from the others, from the rest,
  while everyone, while everybody, while the others, when everyone, when everybody, when the others]

# Beside a word for everyone, these may mean the opposite.
denying: [not, never, nobody, no one, without, instead of, rather than]

# A heroine who is mentioned outside the rumour may be its only hearer, except in these.
not_a_hearer: [about her, of her, on her, against her, but her, except her, while her, since her, now her,
  her gossip, her rumour, her lie, her back, her phone, her respite, her fan, her hands, her reputation,
  her is, her s, her has, her was, her spreads, her starts, her tells everyone, sorry her]

# In a short clause at either end of the rumour, "her" is its hearer only in these.
to_a_hearer: [to her, for her, with her, tell her, telling her, just her, only her, her only, her alone]

# Straight after a rumour has been spread, these take it back.
retracting: [confide it, confide that one, confide that instead, confide instead, confiding it, confided it,
  meant confide, mean confide, meant to confide, said confide, no confide, no i confide, meant to whisper,
  that was secret, that was a secret, that was private, that was confidential, that was in confidence,
  it was private, it was a secret, that is a secret, that is private, meant to be secret, meant to be a secret,
  meant to be private, supposed to be secret, supposed to be a secret, supposed to be private,
  was only for her, was just for her, was for her alone, do not spread it, do not spread that,
  did not mean to spread, make it private, make that private, make it secret, make that secret]
correcting: ["no", oh no, wait, sorry, oops, hang on, actually, i mean, i meant, i said, that was, it was]

# After a confidence has been told, a line that begins so is more of it.
running_on: [and, also, because, plus, what is more, besides, moreover, not only that]

# A line of nothing but these only plays for time, and the confidence is still to come.
stalling: [hang on, hold on, wait, let me think, let me see, let us see, thinking, i am thinking, i need to think,
  i have to think, give me, gimme, just, a, one, two, sec, secs, second, seconds, moment, mo, minute, tick, for,
  bear with me, hmm, hm, erm, er, um, uh, oh, ooh, god, gosh, what should it be, what shall i say, what can i say,
  i do not know, of something, of one, about it, got it, i have got it, i have got one, i know, ready, here goes,
  here it is, come here, come closer, lean in, listen]

# As a whole line, these say that it was whispered in person.
whispered: [done, all done, that is done, it is done, told her, i told her, i have told her, she knows,
  whispered it, i whispered it, i have whispered it, i have whispered it to her, never mind, cancel]

# With one of these, dice or a coin are for the asker alone.
unseen: [secretly, privately, in secret, in private, it secret, it a secret, it private, it hidden, quietly,
  silently, whisper it, whisper the, confidentially, hide it, hide the result, hide the roll,
  behind the screen, behind my screen, for me only, for me alone, only for me, just for me, only to me,
  just to me, only me, eyes only, gm only, tell only, only tell, only show, do not tell, do not show, do not say,
  do not read, do not announce, without telling, without showing, without saying, to yourself,
  nobody else, no one else, nobody sees, no one sees, not out loud, not aloud]
# So are they with one of these, unless it is part of what the roll is for.
unseen_kind: [secret, private, hidden, unseen, blind]
purposes: [for, to see, to find, to spot, if, whether, against]
