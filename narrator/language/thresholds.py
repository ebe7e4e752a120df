"""The numbers that reading text depends on. They were set on the phrases in `tests/phrases`."""

# --- What each liberty with a phrase adds to its doubt. A command is sure below 0.35.
FULL_STOP_DOUBT = 0.2
"""Recognisers put one full stop inside a move. Two mean that it is two sentences."""
SKIP_DOUBT = 0.04
"""For a word such as "really", so that the phrase that holds it wins."""
HOMOPHONE_DOUBT = 0.08
"""For a listed mishearing. Four of them in a phrase are still sure."""
NUMBER_HOMOPHONE_DOUBT = 0.1
"""So that "to" is a number only where nothing else fits."""
MISSPELLING_DOUBT, DOUBT_PER_UNLIKE_WORD = 0.02, 1.5
"""The least likeness of a word costs nearly all that a sure phrase can bear."""
DOUBT_PER_UNLIKE_NAME = 1.45
"""A name at the untitled floor is just unsure."""
DETAIL_CREDIT = 0.12
"""The rest of a move, heard well, vouches for a mangled key phrase."""
MOST_DOUBT_IN_A_LIST = 0.27
"""Nobody is asked about a name in a scene's cast, so it must be clear."""

# --- How alike a heard word must be to a known one, from 0 to 1.
WORD_SHORTLIST, WORD_LIKENESS = 0.6, 0.78
"""By spelling, which is quick, and then by sound."""
WAKE_WORD_LIKENESS = 0.84
"""It lets "narrater" in and keeps "moderator" out."""
OWN_NAME_LIKENESS = 0.8
"""For a name that the table gave the narrator, and only as the first thing said."""
TITLED_NAME_LIKENESS, UNTITLED_NAME_LIKENESS = 0.62, 0.74
"""After a title the word is surely a name, so less will do."""
SHORT_NAME_LIKENESS, COMMON_WORD_LIKENESS = 0.85, 0.8
"""Short and common words are like too many names."""
NAME_LEAD = 0.04
"""Two names closer than this are both offered."""
SAME_FULL_NAME, OTHER_SURNAME, OTHER_FIRST_NAME = 0.85, 0.5, 0.55
"""These tell "Lydia Bennet", a stranger, from a misheard Elizabeth Bennet."""

# --- Ranking the matches, in words covered.
WORDS_PER_DOUBT = 5
"""An exact phrase beats a doubtful one that is a word longer."""
WORDS_PER_DELAY = 0.4
"""A request comes early, and what trails it is usually the reason."""

# --- How many words apart things may be and still belong together.
CLAUSE_REACH, UNPUNCTUATED_CLAUSE_REACH, SENTENCE_REACH = 25, 6, 40
"""They also keep a very long line from costing more than its length."""
REQUEST_REACH = 14
"""After the wake word. Further on, the speaker has turned back to the table."""
CORRECTION_REACH = 12
"""People correct the last thing they said."""
LONGEST_FREE_TEXT = 60
"""Where a phrase goes on after it."""
LONGEST_NAME = 5
"""As in "Lady Catherine de la Tour"."""
FEWEST_LETTERS = 3
"""That count as spelling with no word to say so. "Am I" and "a B" are not."""


# --- The network's judgement. These were set with `benchmarks evenings phrases talk --part tuning`.
CHANCES, DOUBTS = (0.0, 0.3, 0.5, 0.8, 1.0), (1.0, 0.74, 0.62, 0.35, 0.0)
"""A chance as a doubt: sure above 0.8, and worth a question to someone who called, above 0.3."""
LEAST_CHANCE = 0.5
"""With no wake word, less than this is talk. A needless question costs more than nothing."""
WORTH_TRACKING = 0.15
"""The chance that a turn is about a move, for the tracker to be told what it gives of it."""
CHOICE_CHANCE, IMPLIED_CHOICE_CHANCE, NAME_CHANCE = 0.6, 0.9, 0.1
"""Below these, a colour, a kind or a person is asked for and not guessed."""
ODDS_PER_WORD, MOST_WORDS = 4.0, 8
"""What each of a wording's own words lends to its command."""
STATED_ODDS = 5.0
"""What an unhedged wording lends to its being declared, and as much again if it is whole."""
UNTIMELY_ODDS = 0.05
"""For a move, while the characters are still being named."""
SECOND_COMMAND_DOUBT, SECOND_MOVE_DOUBT = 0.45, 0.1
"""For each half of a breath that holds two requests, and two moves."""
WINDOW, MOST_WINDOWS = 48, 4
"""The network reads no more words than this at once, and a speech is read in so many parts."""
LEAD_IN = 5
"""The most words that are trimmed from either end of an answer in free text."""
PASSING_DOUBT = 0.5
"""For a phrase that may only have been mentioned, where nothing can tell. It is asked about."""
MOST_JOINTS = 3
"""Each "and" at which an utterance might be two costs two more readings."""
LONGEST_SHORT_REPLY, TERSE = 9, 2
"""In words. A longer reply that holds a name or a number is talk, and a terse one seldom is."""
DELIBERATING_DOUBT = 0.2
"""For "can we end the game?", which may be only a question. Too much for anything drastic."""

# --- Moves from a file. These were set with `benchmarks brought --part tuning`.
CHANCES_BY_EXAMPLE = (0.0, 0.2, 0.46, 0.63, 1.0)
"""Its network's chances, at the marks of `CHANCES`."""
ROLE_CHANCE = 0.8
"""Below this, it is asked who the other person is."""
IDLE_WEIGHT, ONLY_ASKED = 0.5, 0.4
"""How much it counts against a move that the turn may only urge it, or is all one question."""
NEARLY_AN_EXAMPLE, IN_ITS_OWN_WORDS, HARDLY_IDLE = 0.85, 0.75, 0.3
"""The least chance of a move that is said almost as an example, or by name, and not idly."""
NAME_IN_ITS_SENSE = 0.1
"""Below this chance of being about it, "I rest my lance" only has the name of a move."""
MOST_TERMS = 14
"""In the recogniser's prompt, every word of which slows it."""
EXAMPLES_KEPT = 2000
"""Encoded, so that a change of cast does not have the game learnt again."""
TAKEN_FOR_ANOTHER, CONFUSED_SHARE = 0.4, 0.3
"""An author is warned when such a share of two moves' examples are so likely to be the other's."""
EXAMPLES_TRIED = 240
"""Of a whole file's, so that the largest is checked in reasonable time."""
SET_OFF, LINES_THAT_SET_OFF = 0.6, 2
"""And when so many lines of small talk are so likely to make a move."""
