# Who is here tonight, characters from other games, practice, and the table's own dice.
language: en
expansion_rules:
  tonight: "[for] (tonight|today|this (evening|week|time|session)|the (night|evening|week|session|day)|the rest of the (night|evening|session)|a (week|while|bit)|a few weeks|(until|till) next (week|time|session)|now)"
  be: (is|s|am|will be|is going to be|am going to be|has been)
  player_of: "{player:who} [s player]"
  earlier_game: "[the|our|my|her|his|an|a|that] (last|previous|old|other|earlier|first|saved|another|last week s|last time s) (game|story|campaign|session|time|week|table|evening)"
  real_dice: "((our|my) own|real|actual|physical|proper|our|my) dice"
intents:
  step_away:
    data:
      - metadata: {role: addressed}
        sentences:
          - "<player_of> <be> (away|absent|on holiday|on vacation|off sick) [<tonight>]"
          - "<player_of> <be> (not (here|coming|playing|with us|joining us|around|in)|out|off|missing|ill|sick|gone|busy|working|sitting out|unavailable) <tonight>"
          - "<player_of> <be> (not (coming|joining us)|sitting this one out|running late)"
          - "<player_of> (can not|could not|will not) (make it|come|be here|be coming|join us|be joining us|be with us|play) [<tonight>]"
          - "<player_of> (has to go|have to go|has to leave|have to leave|is leaving|am leaving|has left|is going|am going|must go) (early|home|<tonight>) [<tonight>]"
          - "<player_of> (has gone home|went home|sends (her|his) apologies|has cancelled|cancelled) [early] [<tonight>]"
          - "<player_of> (has to go|have to go|has to leave|have to leave|is leaving|am leaving) (but|and) [i|she|he|they] (will be|is|am) back [next (week|time|session)]"
          - "(we are|we will be|we are playing|we will play|play|carry on|go on) (without|missing) {player:who} [<tonight>]"
          - "no {player:who} <tonight>"
          - "(mark|put|count) {player:who} [down] [as] (away|absent) [<tonight>]"
          - "(skip|excuse) {player:who} [s (turns|scenes)] <tonight>"
  come_back:
    data:
      - metadata: {role: addressed}
        sentences:
          - "<player_of> (is|s|am) (back [with us|at the table|in the game|in]|(here|with us|playing) (again|after all|now|<tonight>)|no longer away|not away any more) [<tonight>]"
          - "<player_of> (has|have|s) (returned|come back|arrived|turned up|shown up|made it|rejoined [us]) [after all]"
          - "<player_of> (made it|turned up|showed up|came back|came) [after all]"
          - "(welcome back|we have got back) {player:who}"
          - "(we have [got]|welcome|bring|deal|count) {player:who} back [in|with us] [<tonight>]"
          - "mark {player:who} [as] (back|present)"
      - metadata: {role: addressed}
        slots: {everyone: true}
        sentences: ["(everyone|everybody) is back", "we are all back"]
  bring_character:
    data:
      - metadata: {role: addressed, outright: true}
        sentences:
          - "(bring|take|carry|copy|import|load|fetch|use|reuse|get|add) [in|over|back|across] {text:character} [in|over|back|across] from <earlier_game>"
          - "(i am|i will|i want to|i would like to|let me|can i) (play|playing|be|use|keep|keeping|bring) {text:character} [again] from <earlier_game>"
          - "(i am|i will be) {text:character} from <earlier_game>"
          - "(bring|take|carry|copy) {text:character} in to (this|the|a|our) [new] game"
      - metadata: {role: addressed}
        sentences:
          - "(i am|i will|i want to|i would like to|let me|can i) (play|playing) {text:character} again"
          - "(import|carry over|bring over|reuse) {text:character}"
  practise:
    data:
      - metadata: {role: addressed}
        sentences:
          - "[let me|i want to|i would like to|can i|may i] (practise|practice|play|rehearse|try it|try this|try it out|have a go) (alone|solo|on my own|by myself|(against|with) [the|some|your] (ready made|readymade|pre made) (characters|ones|heroines|minions)|against you)"
          - "(let me|i want to|i would like to|can i|may i) (practise|practice|rehearse)"
          - "[start|set up|give me|i want|i would like] [a] (practice|practise|solo) (game|mode|round|session|run)"
          - "(it is (just|only) me|i am (alone|on my own|by myself|the only (one|player)) [here]) [tonight]"
          - "[you] play the (others|other (characters|players|heroines|minions))"
  use_own_dice:
    data:
      - metadata: {role: addressed}
        slots: {by_hand: true}
        sentences:
          - "[we|i|we will|i will|we are|i am|let us|let me|we want to|we would like to|we would rather|we prefer to|can we|we are going to] (roll|rolling|use|using|throw|throwing|play with|playing with|have|brought) <real_dice> [tonight|from now on]"
          - "(we|i) [will] (do (the|our own) rolling|roll [the dice] [for] (ourselves|myself))"
          - "(do not roll|stop rolling) [the dice] for us"
          - "leave the (dice|rolling) to us"
          - "own dice on"
      - metadata: {role: addressed}
        slots: {by_hand: false}
        sentences:
          - "you [can|may] (do the rolling|roll [the dice] for us|roll [the dice] from now on) [again|from now on]"
          - "roll [the dice] for us (again|from now on)"
          - "(go back to|take over [the]) rolling [the dice] [for us]"
          - "(we are (not|no longer|done) (rolling|using)|no more) <real_dice> [any more]"
          - "own dice off"
