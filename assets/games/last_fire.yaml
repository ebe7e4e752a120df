# yaml-language-server: $schema=../game.schema.json
title: The Last Fire
about: >-
  The world has ended, and you are all who are left. There is no GM. Take turns to answer a question
  about what was, until the matches are gone.
credit: >-
  Adapted from When the Fire Dies, by Stephen Morrison, an entry in the 200 Word RPG Challenge of 2017
  (https://github.com/200WordRPG/200wordrpg.github.io), under the Creative Commons Attribution 4.0
  International licence (https://creativecommons.org/licenses/by/4.0/). The questions and the
  wording are our own.
players: {min: 2, max: 8}

sheet:
  trade: "What was {who}, before the end?"
tracks:
  tokens: {about: The others give them for a story that has moved them., max: 99}
  matches:
    about: One is burnt after each story.
    of: table
    start: 10
    max: 10
    empty: {do: [{end: "That was the last match, and the fire is sinking."}]}
things:
  candle: Whoever holds it is telling a story.

decks:
  memories:
    - "{who}, what were you doing when you first knew that it was the end?"
    - "{who}, which ordinary sound do you miss the most?"
    - "{who}, whom did you leave behind, and what did you tell them?"
    - "{who}, what did you see {other} do in the last days, and never mention?"
    - "{who}, what was the last good meal that you ate, and who cooked it?"
    - "{who}, what have you carried all this way, though it is of no use?"
    - "{who}, which warning did you laugh at?"
    - "{who}, what kindness did a stranger do you on the road?"
    - "{who}, how did you first meet {other}, when the world was whole?"
    - "{who}, what are you glad to see gone?"
    - "{who}, which promise can you now never keep?"
    - "{who}, what was the most beautiful thing about the end?"
    - "{who}, where did you go to be alone, and what is there now?"
    - "{who}, what do you still owe {other}?"
    - "{who}, what did you take that somebody else needed?"
    - "{who}, which song did everyone know?"
    - "{who}, what were you about to begin?"
    - "{who}, who ought to be sitting here in your place?"
    - "{who}, what did the children make of it?"
    - "{who}, if somebody finds these ashes, what should they know of us?"

moves:
  take_the_candle:
    about: A character begins her turn, and is asked a question.
    examples:
      - "I take the candle."
      - "My turn, give me a question."
      - "I'll draw a prompt."
      - "I pick up the candle and lean in to speak."
      - "Okay, I'm ready for my question."
      - "Pass it here, I'll go next."
      - "I draw a card."
      - "I think I have a story, let me have the candle."
    needs:
      - {if: not candle, else: "{who} has the candle already."}
      - {if: total.candle = 0, else: Another story is still being told.}
    do: [{give: candle}, {draw: memories}]
  burn_a_match:
    about: The teller ends her story, and the turn passes.
    examples:
      - "I burn a match."
      - "And that's my story."
      - "I strike a match and watch it go out."
      - "That's all I remember, I'm done."
      - "I light a match, blow it out and pass the candle on."
      - "The end. Somebody else go."
      - "I put the candle down, I've nothing more to tell."
      - "That's the end of my turn."
    needs: [{if: candle, else: "{who} does not have the candle."}]
    do: [{give: candle, to: nobody}, {add: -1, track: matches}]
    say: ["A match flares, and dies.", "Another match is gone.", "The dark comes a little closer."]
    ends_turn: true
  give_a_token:
    about: A character shows that she was moved by the story of {other}.
    examples:
      - "I give {other} a token."
      - "That got me, {other}, have a token."
      - "A token for {other}."
      - "I slide one of my stones across to {other}."
      - "{other} deserves a token for that."
      - "Oh, that was lovely, I'm giving {other} one."
      - "I press a token into {other}'s hand."
      - "Here, {other}, take a token from me."
    do: [{add: 1, track: tokens, of: other}]
    say: "{who} is moved."
  ask_for_another:
    about: The teller turns her question down, with no reason given.
    examples:
      - "I'd like another question."
      - "I don't want to answer that one."
      - "Can I have a different prompt?"
      - "Not that one, draw again."
      - "I'll swap this question for a new one."
      - "I've got nothing for that, give me another."
      - "Ask me something else."
      - "I throw that card back and take a fresh one."
    needs: [{if: candle, else: "{who} does not have the candle."}]
    do: [{draw: memories}]

ending:
  - {if: tokens = highest.tokens and tokens > 0, say: "{who} has the last word, and puts out the fire."}
  - {say: "{who} listens in the dark."}

ready_made:
  Maren: {trade: a ferry pilot}
  Osric: {trade: a priest}
  Ines: {trade: a queen's physician}
  Caleb: {trade: a deserter}
