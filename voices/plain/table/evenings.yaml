# Who is here tonight, characters from other games, practice, and the table's own dice.
went_away: "{who} is away. [[I will skip those turns, and everything else waits.]]"
came_back: "{who} is with us again."
away: "Away: {who}."
ask.come_back: "Is {who} back with us?"
ask.who.step_away: Who is away?
ask.who.come_back: Who is back?
move.step_away: that someone is away
move.come_back: that someone is back
confirm.step_away.1: "Is {first} away for now?"
confirm.come_back.1: "Is {first} back with us?"
refuse.away: "{who} is away. If that is no longer so, tell me that first."
refuse.already_away: "{who} is away already."
refuse.not_away: "{who} was not away."
refuse.nobody_away: Nobody is away.
refuse.last_attending: Somebody must stay. To stop for tonight, say Narrator, goodbye.
past_went_away: "{who} went away."
past_came_back: "{who} came back."
chronicle_went_away: []
chronicle_came_back: []
panel.away: Away
panel.more.step_away: Someone is away tonight
panel.more.come_back: Someone is back

ask.earlier_character: "Which character shall I bring in? I have {names}."
move.bring_character: to bring in a character from another game
refuse.no_earlier_character: I have no saved game with another character in it.
panel.slot.character: Her name, or his
panel.opening.bring_character: Bring one from an earlier game

practice_begun: "For practice, I will play {others}. You go first, and their turns come when you close a scene of your own."
understudy: []
move.practise: to practise alone
refuse.not_alone: Practice is for one person, at a table with nobody else. For a lesson, say Narrator, teach us.
panel.opening.practise: Practise alone

setting.own_dice.on: The dice are yours. I will ask what they show.
setting.own_dice.off: I will roll for you.
move.use_own_dice: to change who rolls the dice
setting.terse.on: I will be brief.
setting.terse.off: I will speak in full again.
move.be_terse: to change how much I say
