# Society's words on the page.
panel.society.phones: On the table
panel.society.no_phones: Every phone has been taken.
panel.society.phone: "{owner}'s phone"
panel.society.holds_none: Holds no phone
panel.society.resting: Resting
panel.society.points: "{reached} of {of} plot points"
panel.society.map: Hearts and wants
panel.society.key.destined: is destined for
panel.society.key.wants: wants something of
panel.society.no_wants: No wants are noted yet.
panel.society.wanted_of: "Of {who}"
panel.society.want: "{source} wants {want}"

panel.move.give_in: Give in to a Fault
panel.move.display_virtue: Display a Virtue
panel.move.return_phone: Return a phone
panel.move.respite: Take a respite
panel.first.gossip: Gossip
panel.answer.gossip: Tell it
panel.ask.gossip: "{who}: spread a rumour about {about}, or confide one?"
panel.ask.nothing: What is the rumour?
panel.ask.gossip.kind: "Spread it, or confide it?"
panel.move.plot_point: Mark a plot point
panel.more.set_custody: Put a phone right
panel.more.set_want: Note a want
panel.more.remove_want: Remove a want
panel.slot.remove_want.of: Of whom it is wanted
panel.slot.remove_want.from: Who wants it
panel.slot.remove_want.want: []
panel.opening.set_want: Note a want
panel.answer.set_want: Answer
panel.slot.blamed: Who is to blame
panel.slot.owner: Whose phone
panel.slot.convention: The convention that she is breaking
panel.slot.gossip.kind: What kind
panel.slot.gossip.rumour: The rumour
panel.slot.gossip.rumour.none: Leave this empty to tell it yourself.
panel.slot.plot_point.number: []
panel.slot.set_custody.holder: Where it should be
panel.slot.set_custody.holder.to_table: On the table
panel.slot.set_want.of: Of whom is it wanted
panel.slot.set_want.from: Who wants it
panel.slot.set_want.want: What is wanted
panel.option.suggest.kind.rumour: A rumour
panel.option.suggest.kind.convention: A convention
panel.option.topic.recovering: Getting a phone back
panel.option.topic.returning: Returning a phone
panel.option.topic.society_conscience: The bag in Society
panel.option.kind.spread: Spread a rumour
panel.option.kind.confide: Confide a rumour

panel.sheet.unmarried_because: Unwed because
panel.sheet.lover: Lover
panel.sheet.lover_description: The Lover, in a few words
panel.sheet.virtue: Virtue
panel.sheet.fault: Fault
panel.sheet.plot_points: Plot points
