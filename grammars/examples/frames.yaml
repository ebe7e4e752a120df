# Training puts example lines into these, to make near misses that must change nothing.
withdrawals: ["no, never mind", oh never mind, "no wait, don't", actually no, "actually, don't",
  "wait, no", forget it, "no, scratch that", "on second thoughts, no", "or rather, don't",
  "no no no, leave it", just kidding, "hang on, not yet", "no, ignore me", "actually let's not",
  "ah, no, forget I spoke", nah, "sorry, no, cancel that"]
# A request that begins with one of these is an order, and fits the frames below.
orders: [add, remove, end, undo, redo, pause, resume, skip, forget, delete, set, rename, change, start,
  stop, finish, save, take, drop, put, make, wipe, erase, strike, note, roll, close, begin, quit, turn,
  switch, give, call, move]
of_an_order:
  explain: ["how do I {}?", "how would we {}?", "what happens if we {}?", "is there a way to {}?",
    "what do I say to {}?", "how do we get you to {}?", "what would it do if I said {}?",
    "is it possible to {}?", "when should we {}?", "am I allowed to {}?"]
  cancel: ["don't {}.", "please do not {}.", "I didn't ask you to {}.", "no need to {}.",
    "we don't want to {}.", "never {}.", "I'm not asking you to {}."]
  unclear: ["I wish I could {}.", "we might {} later.", "maybe next week we'll {}.",
    "I nearly told you to {}.", "last time we had to {}."]
of_a_move: ["I doubt {}.", "What if {}?", "Suppose {}, what then?", "If {}, does that count?",
  "What happens when {}?", "Imagine {}.", "I don't think {}.", "So you just say, {}, and it hears you.",
  "The book's example is {}.", "And then she goes, {}, and we all fell about.", "Do I have to say {}?",
  "It's not as if {}.", "Maybe next scene {}.", "He said {}, but that was last week.",
  "Is it better if {}?", "Not until {}.", "For example, {}. That sort of thing.", "Who says {}?",
  "Every time {}, it goes wrong.", "You mean {}?"]
# For what follows the "I" of a game file's example.
of_my_move: ["I don't {}.", "I do not {}.", "I'm not going to {}.", "I won't {}.", "No way do I {}.",
  "I never {}.", "I can't {}.", "I'd rather not {}.", "I decide not to {}.", "I almost {}, but no.",
  "I could {}.", "I might {} later.", "I was going to {}, but I won't.", "Should I {}?", "Can I {}?",
  "Maybe I should {}?", "Next time I'll {}.", "I wish I could {}.", "How do I {}?",
  "What does it cost to {}?", "Remember when I had to {}?", "Last time I tried to {} it went badly.",
  "Last session I got to {}.", "If this goes on I'll have to {}.", "Don't make me {}.",
  "Somebody should {}.", "I {}?", "I {}. No, wait, I don't.", "I {}. Just kidding.",
  "I {}, said no one ever.", "The magic words are, I {}.", "You'd say, I {}, and then it counts."]
