# Master's words on the page.
panel.master.no_conflict: No dice have been cast.
panel.master.against: against
panel.master.wins: Wins
panel.master.total: Total
panel.master.fours: A struck 4 scores nothing.
panel.master.nothing: scores nothing
panel.master.matter.resist: Resisting the Master
panel.master.matter.overture: "An overture to {connection}"
panel.master.matter.violence: Violence
panel.master.matter.villainy: Villainy
panel.master.matter.final: The final conflict
panel.master.state.pending: The dice are ready.
panel.master.state.tie: A tie. The scene is interrupted.
panel.master.state.settled: []
panel.master.aided: "aided by {by}"
panel.master.best: "best of {throws} throws"
panel.master.worst: "worst of {throws} throws"
panel.master.commanded: Commanded
panel.master.bound: Under orders
panel.master.captive: Captive
panel.master.horror_due: A horror is due
panel.master.awaited: Owed a scene
panel.master.rebel: The rebel
panel.master.short: "{short} more Love to the Endgame"
panel.master.ready: Love enough. Now to resist a command.
panel.master.endgame: The Endgame has begun.
panel.master.epilogues: An epilogue is to come.
panel.master.epilogue: "Epilogue: {epilogue}."
panel.master.connection: "{name} {love}"
panel.master.love_for: "Love for {name}"

panel.move.command_minion: Give the Master's command
panel.answer.obey: Obey
panel.more.obey: Obey a command
panel.move.resist_master: Resist the Master
panel.move.violence: Commit violence
panel.move.villainy: Commit villainy
panel.move.overture: Make an overture
panel.first.confront_master: Confront the Master
panel.first.roll_conflict: Roll the dice
panel.first.aid: Lend aid
panel.first.award_bonus: Award a bonus die
panel.first.invoke_trait: Invoke a trait
panel.move.own_dice: Give our own totals
panel.move.cancel_conflict: Call off the conflict
panel.more.gain_connection: Gain a Connection
panel.more.lose_connection: Lose a Connection
panel.first.choose_epilogue: Choose an epilogue
panel.first.next_epilogue: The next epilogue
panel.for_gm.command_minion: []
panel.for_gm.award_bonus: []
panel.for_gm.own_dice: []
panel.slot.command_minion.who: Which minion
panel.slot.command_minion.task: The task
panel.slot.command_minion.task.none: You may leave this empty.
panel.slot.against: Against whom
panel.slot.violence.against.none: The townsfolk
panel.slot.villainy.against.none: The townsfolk
panel.slot.connection: Which of the townsfolk
panel.slot.helped: Whom to aid
panel.slot.award_bonus.who: Who has earned it
panel.slot.bonus: Which die
panel.slot.trait: Which trait
panel.slot.own_dice.mine: The minion's total
panel.slot.own_dice.theirs: The other side's total
panel.option.suggest.kind.command: A command
panel.option.topic.fear: Fear and Reason
panel.option.topic.dice: The pools of dice
panel.option.topic.bonus: The bonus die
panel.option.topic.duel: Minion against minion
panel.option.topic.master_conscience: The bag in Master
panel.option.trait.more: More than Human
panel.option.trait.less: Less than Human

panel.sheet.master.name: The Master
panel.sheet.master.needs: Needs
panel.sheet.master.wants: Wants
