word.her_lover: her Lover
field.lover: the Lover
field.lover_description: the Lover's description
field.virtue: the Virtue
field.fault: the Fault
field.plot_points: the plot points
field.unmarried_because: the reason she is unwed
detail_set.read_back.lover: "{who}'s Lover: {value}."
detail_set.read_back.virtue: "{who}'s Virtue: {value}."
detail_set.read_back.fault: "{who}'s Fault: {value}."
detail_set.read_back.plot_points: "So named: {value}."
interview.unmarried_because: "Why is {who} unwed?"
interview.unmarried_because.paired: "Why is {who} unwed, and who is her destined Lover?"
later.lover: "What is the name of {who}'s destined Lover?"
later.virtue: "First, in a few words: what is {who}'s Virtue?"
later.fault: "For the whole table: what is {who}'s Fault?"
later.plot_points: In a few words, what shall I call that plot point?
later.wants: "What does {from} want of {of}?"
interview.lover: "What is the name of {who}'s destined Lover?"
interview.virtue: "What Virtue does he prize in {who}?"
interview.fault: "This one is for the whole table. What is {who}'s Fault?"
interview.plot_points: "Which three plot points will mark {who}'s romance?"
interview.wants: "What does {from} want of {of}?"

fault_yielded.on_table: "{blamed}'s phone passes to {who}."
fault_yielded.with_another: "{blamed}'s phone passes from {previous} to {who}."
fault_yielded.in_hand: "A Fault, but {who} already holds {blamed}'s phone."
first_capture: "While she holds it, {blamed} may not narrate her."
stand_in: "Move {owner}'s token, not her phone."
virtue_displayed: "Virtue for {who}. Narrate the result."
virtue_displayed.in_vain: "Virtue for {who}, but she directs nobody."
virtue_limited: "She may not direct {holder}."
phone_returned: "{owner}'s phone is out of {who}'s hands and on the table. [[She must try another way.]]"
respite_taken.held: "{who} rests until the next scene. Her phone leaves {holder} for the table."
respite_taken.unheld: "{who} rests until the next scene. There is no gossip."
gossip_given.spread: "The others believe it of {about}."
gossip_given.spread.to_come: "Tell the table. They will believe it of {about}."
gossip_given.confide: "{about} believes it."
gossip_given.confide.to_come: "Whisper it to {about}. She will believe it."
plot_point_reached: "{who} now stands at plot point {number}."
plot_point_reached.titled: "{who} now stands at plot point {number}: {title}."
romance_complete: Her romance is complete.
custody_set.held: "{owner}'s phone is with {holder}."
custody_set.held.from: "{owner}'s phone passes from {previous} to {holder}."
custody_set.table: "{owner}'s phone is on the table."
custody_set.table.from: "{owner}'s phone leaves {previous} for the table."
custody.held: "{owner}'s phone is with {holder}."
custody.table: "{owner}'s phone is on the table."
custody.none: Every phone is on the table.
holds: "{who} holds the phone of {owners}."
holds.nothing: "{who} holds no phone."
resting: "Resting: {who}."
narrate.anyone: "{who} may narrate anyone. Her phone is on the table."
narrate.yes: "Yes. {who} may narrate {other}, and anyone but {holder}."
narrate.no: "{who} may not narrate {holder}, who holds her phone."
want: "Of {target}, {source} wants {want}."
want.none: "I have no note of a want for {who}."
want_set: "Noted: of {target}, {source} wants {want}."
honorific_reminder.title: "Her title is wrong. It is {who}."
summing_up.manners: "The prize for manners goes to {who}, for {courtesies:courtesy|courtesies}."
summing_up.manners.shared: "The prize for manners is shared by {who}."
summing_up.manners.by_default: "The prize for manners goes to {who}, who slipped least."
honorific_reminder: "{who}, please."
summing_up.phones: Everyone, take back your phones.

ask.blamed: "Whom does {who} blame?"
ask.owner: Whose phone?
ask.owner.return_phone: "Whose phone does {who} return?"
ask.owner.set_custody: Whose phone has moved?
ask.who.give_in: Who yields to her Fault?
ask.who.display_virtue: Whose Virtue is it?
ask.who.return_phone: Who is giving up a phone?
ask.who.respite: Whose respite is it?
ask.who.plot_point: Whose plot point?
ask.who.gossip: Whose gossip is it?
ask.who.set_custody: Who has that phone now?
ask.who.ask_held: Whose phones shall I count?
ask.who.ask_narrate: Who would be narrating?
ask.who.ask_wants: Whose wants do you mean?
ask.convention: "Which convention is {owner} breaking?"
ask.gossip: "{who}: spread a rumour, or confide one?"
ask.gossip.kind: "Is the rumour to be spread, or confided?"
ask.hearer: "Who is to hear the rumour, {options:or}?"
ask.only_hearer: "This gossip can be confided only to {about}. Is it for her?"
ask.want: "What does {source} want of {target}?"
ask.want.from: Whose want is it?
ask.want.of: Of which heroine is it wanted?
move.set_want: to record a want
ask.plot_point: Whose plot point?
confirm.give_in.2: "Did {first} blame {second}?"
confirm.return_phone.2: "Did {first} return {second}'s phone?"
move.give_in: a Fault
move.display_virtue: a Virtue
move.return_phone: to return a phone
move.respite: a respite
move.gossip: gossip
move.plot_point: a plot point
move.set_custody: to move a phone

refuse.blame.own: She cannot blame herself. Name another heroine.
refuse.hand_over.own: Nobody holds her own phone. Say that it is on the table.
refuse.not_a_player.blamed: "{name} has no phone to take. Blame a heroine."
refuse.act.resting: "{who} is resting until the next scene. Set one first."
refuse.act_and_rest.resting: "{who} is already resting, until the next scene."
refuse.holds_nothing: "{who} holds no phone, so has none to return."
refuse.return_phone.on_table: "{owner}'s phone is already on the table."
refuse.return_phone.with_another: "{owner}'s phone is with {holder}. Only she may return it."
refuse.return_phone.own: Only its holder may return a phone. To free your own, say I take a respite.
refuse.gossip.none_owed: No gossip is owed. It comes to the holder of a phone, after a respite.
refuse.gossip.anothers: "That gossip belongs to {holder}."
refuse.plot_points_done: "{who} has no plot points left."
refuse.plot_point_order: "Plot points go in order. {who}'s next is number {due}."
refuse.want_of_own: A want comes from someone other than the heroine or her own Lover.

help.society: >-
  To take a phone, say I give in to my Fault, and who made you. To direct the scene, say I display my
  Virtue. To close it, say end of scene.
help.society.custody: >-
  To give a phone back, say I return her phone, and the convention she is breaking. To free your own,
  say I take a respite.
topics.society: Virtue, Fault, custody, returning, respite, gossip, wants, plot points, Lovers, honorifics
explain.lovers: Each player is an unwed heroine with a destined Lover. The GM plays the Lovers and everyone else.
explain.virtue: >-
  When a heroine shows her Virtue in a way her Lover would like, she narrates the result, and may direct
  any heroine or Lover, except the one who holds her phone.
explain.fault: >-
  When a heroine yields to her Fault and breaches propriety, she blames another heroine and takes her
  phone, from the table or from whoever has it.
explain.custody: >-
  While someone holds your phone, you may not narrate her actions. You can still make every move. It
  comes back when she returns it, or when you take a respite.
explain.returning: >-
  A holder may put a phone back at any time, naming a convention that its owner is breaking. The owner
  loses face and must try another way.
explain.respite: >-
  In a respite a heroine withdraws for her health until the next scene, and her phone goes to the table.
  Whoever held it gets one piece of gossip.
explain.gossip: >-
  After a respite, the holder picks one: a falsehood that all the others believe, or one told in
  confidence that only the invalid believes.
explain.wants: >-
  Every character but her own Lover wants something from each heroine. A scene is over once anyone in it
  gets even part of a want.
explain.plot_points: >-
  Each romance has three plot points, earned in order. When every heroine has all of hers, the game ends.

explain.recovering: >-
  A phone comes back when its holder returns it, or when its owner takes a respite, at the price of a rumour.
explain.honorifics: >-
  Address each other by title and name; Miss and Ms. are alike. A lapse costs nothing, but I count lapses and
  courtesies, and there is a prize for manners at the end.
advice.recovering: "{holder} has the phone, and may return it when she likes. Or {who} may free it with a respite, at the price of a rumour."
advice.recovering.free: "Nobody holds {who}'s phone. If someone takes it, a respite frees it, at the price of a rumour."
advice.respite: "With a respite, {who} sits out until the next scene and frees her phone, and {holder} gets a rumour about her."
advice.respite.free: "With a respite, {who} sits out until the next scene. Nobody holds her phone, so there would be no gossip."
advice.custody: "While {holder} has her phone, {who} may not narrate her. Every move is still open, and a respite frees it."
advice.virtue: "By her Virtue, {who} narrates the result and may direct anyone but {holder}, who has her phone."
advice.returning: "{who} may at any time give up the phone of {owners:or}, by naming a convention that its owner is breaking."
advice.resting: "{who} is resting, and can make no move until the next scene."
advice.gossip: "{who} is owed one rumour about {about}: either one that the others all believe, or one that she alone does."
lesson.society: You are unmarried ladies, each with a Lover, a Virtue and a Fault. Put your phones on the table.
practice.society: "Misbehave and blame a friend, and you take her phone. For practice, say I give in to my Fault, {other} made me. Or say skip."
practice.society.respite: "To free your phone, fall ill, and let its holder gossip. Try it: say I take a respite."
practice.society.return_phone: "A holder may give a phone up, with a rebuke. Try it: say I return {other}'s phone."
practice.society.display_virtue: "Behave as your Lover would wish, and you direct the scene. Try it: say I display my Virtue."

describe.lover: "Her Lover is {lover}."
describe.virtue: "Her Virtue is {value}."
describe.fault: "Her Fault is {value}."
describe.unmarried_because: "She is unwed because {value}."
describe.plot_points: "Her plot points are {titles}."
fact.lover: "{who}'s Lover is {lover}."
fact.virtue: "{who}'s Virtue is {value}."
fact.fault: "{who}'s Fault is {value}."
fact.unmarried_because: "{who} is unwed because {value}."
fact.plot_points: "{who}'s {number:nth} is {title}."
fact.next_plot_point: "Next for {who} is {title}."
fact.next_plot_point.untitled: "Next for {who} is her {number:nth}, which has no name yet."
fact.next_plot_point.done: "{who} has none left. Her romance is complete."
fact.progress: "{who} stands at {reached} of {of}, with {left} to go."
fact.resting: "{who} is resting until the next scene."
fact.none.resting: Nobody is resting.
fact.none_for.resting: "{who} is not resting."
fact.rumours: "Of {about}, {who} has it that {rumour}."
fact.rumours.fragment: "Of {about}, the word from {who} is this: {rumour}."
fact.rumours.spread: "A rumour about {about} came from {who}, but I have no note of its words."
fact.rumours.confide: "{about} has had a confidence from {who}. I keep no note of it."
fact.none.rumours: There has been no rumour yet.
fact.none_for.rumours: "There has been no rumour about {who}."
fact.conventions: "{who} held this against {owner}: {convention}."
fact.none.conventions: No convention has been named yet.
fact.none_for.conventions: "No convention has been held against {who}."
fact.blame: "{who} has blamed {blamed}."
fact.blame.often: "{who} has blamed {blamed} {times:times}."
fact.none.blame: Nobody has been blamed yet.
fact.manners: "{who} has {courtesies:courtesy|courtesies} and {lapses:lapse|lapses}."
fact.none.wants: I have no note of any such want.
rank.most.manners: "For the best manners: {who}."
rank.least.manners: "For the worst manners: {who}."
rank.level.manners: In manners there is nothing to choose between them.
rank.most.progress: "Furthest on, with {amount:plot point|plot points}: {who}."
rank.least.progress: "Furthest behind, with {amount:plot point|plot points}: {who}."
rank.most.rumours: "Most talked of, with {amount:rumour|rumours}: {who}."
rank.least.rumours: "Least talked of, with {amount:rumour|rumours}: {who}."
idea.rumour: "Perhaps {idea}."
idea.rumour.unasked: "Perhaps {idea}. [[Take that, ask for another, or tell your own.]]"
idea.convention: "Against {who}, try this: {idea}."

past_fault_yielded: "{who} blamed {blamed}."
past_virtue_displayed: "{who} displayed her Virtue."
past_phone_returned: "{who} returned {owner}'s phone."
past_custody_set: "{owner}'s phone was moved."
past_respite_taken: "{who} took a respite."
past_gossip_given.spread: "A rumour about {about} was spread by {who}."
past_gossip_given.confide: "{who} confided a rumour to {about}."
past_plot_point_reached: "Plot point {number} was marked for {who}."
chronicle.title.society: "{fault} and {virtue}"
chronicle_fault_yielded: ["{who} gave way to her Fault, and blamed {blamed}.", "{who} misbehaved, and {blamed} got the blame."]
chronicle_fault_yielded.noun: ["{who} gave way to {fault}, and blamed {blamed}.", "{who} was led astray by {fault}, and {blamed} got the blame."]
chronicle_fault_yielded.clause: ["{who} showed that {fault}, and blamed {blamed}.", "{who} misbehaved, because {fault}, and {blamed} got the blame."]
chronicle_fault_yielded.again: ["{who} misbehaved again, and again blamed {blamed}.", "Once more {who} put her Fault down to {blamed}."]
chronicle_fault_yielded.revenge: "{who} then misbehaved in her turn, and blamed {blamed} back."
chronicle_virtue_displayed: ["{who} behaved well.", "{who} was at her best."]
chronicle_virtue_displayed.noun: ["{who} showed {virtue}.", "{who} gave proof of {virtue}."]
chronicle_virtue_displayed.witnessed: ["{who} showed {virtue}, and {lover} saw it.", "{lover} saw {who} give proof of {virtue}."]
chronicle_virtue_displayed.clause: ["{who} showed that {virtue}.", "{who} gave proof that {virtue}."]
chronicle_phone_returned: "{who} rebuked {owner}: “{convention}”."
chronicle_phone_returned.unheard: "{who} rebuked {owner}."
chronicle_respite_taken: ["{who} withdrew, unwell.", "{who} was taken ill."]
chronicle_gossip_given.spread: "{who} started talk about {about}."
chronicle_gossip_given.spread.told: "Of {about}, {who} let it be known that {rumour}."
chronicle_gossip_given.spread.fragment: "{who} started talk about {about}: {rumour}."
chronicle_gossip_given.confide: "{who} told {about} something in confidence."
chronicle_plot_point_reached: "{who} came a step nearer to {lover}."
chronicle_plot_point_reached.first: "Something began between {who} and {lover}."
chronicle_plot_point_reached.last: "All was settled between {who} and {lover}."
chronicle_plot_point_reached.titled: "{who} came a step nearer to {lover}: {title}."
chronicle_plot_point_reached.titled.first: "Something began between {who} and {lover}: {title}."
chronicle_plot_point_reached.titled.last: "One last thing settled it between {who} and {lover}: {title}."
chronicle_plot_point_reached.quoted: "{who} came a step nearer to {lover}: {title}."
chronicle_plot_point_reached.quoted.first: "Something began between {who} and {lover}: {title}."
chronicle_plot_point_reached.quoted.last: "One last thing settled it between {who} and {lover}: {title}."
heading_fault_yielded: "{who} blames {blamed}"
heading_gossip_given: "Talk of {about}"
heading_plot_point_reached: "{who} and {lover}"
heading_phone_returned: "{owner} is rebuked"
heading_respite_taken: "{who} withdraws"
heading_virtue_displayed: "{who} at her best"
portrait.unwed: "{name} is unwed because {reason}."
portrait.lover: "{who} is meant for {lover}, who prizes {virtue}."
portrait.lover.only: "{who} is meant for {lover}."
portrait.lover.unnamed: "{who} is admired for {virtue}."
portrait.fault: "{who}'s Fault is {fault}."
ending.wed: "{who} married {lover}."
ending.hopeful: "{who} has hopes of {lover}."
ending.unwed: "{who} is no nearer to {lover}."
ending.awaiting: "Still to come for {who}: {title}."
ending.awaiting.quoted: "Still to come for {who}: {title}."
ending.faults: "{who} misbehaved {times:times}, and mostly blamed {blamed}."
ending.faults.once: "{who} misbehaved once, and blamed {blamed}."
ending.blamed: "{who} did no wrong, whatever {by} said."
ending.rumoured: "What {by} said of {who} is still believed."
ending.manners: "{who} had the best manners."
chronicle_custody_set: []

panel.phones: Phones
panel.on_table: on the table
panel.with: "held by {holder}"
panel.resting: "{place}; she is resting"
panel.plot_points: Plot points
panel.points: "{reached} of {of}"
panel.points.titled: "{reached} of {of}: {titles}"
panel.map: Relationships
panel.want: "wants of {target}: {want}"
panel.lover: "is destined for {lover}"
confided: "{who} confides in you: {rumour:sentence}"
caption.slip.title: "({who} was addressed by the wrong title)"
caption.slip: "({who} was addressed without her title)"
title.society: Society

map.want: "Of {target}, {source} wants {want}."
map.want.next: "{source} wants {want}."
map.empty: The map has no Lovers or wants on it yet.
map.empty.for: "The map has nothing yet for {who}."
want_removed: "Off the map: that {source} wanted, of {target}, {want}."
ask.want.which: "Which want: {wants:or}?"
ask.want.which.many: Which want shall I remove? Give me some of its words.
ask.sure.remove_want: "Of {target}, {source} wants {want}. Shall I take that off the map?"
move.remove_want: to remove a want
refuse.no_such_want: I have no such want on the map.
gossip_waits: "The gossip waits until {holder} returns."
fact.conventions.unheard: "{who} held something against {owner}, but I have no note of its words."
understudy.give_in: "{name} misbehaves."
understudy.display_virtue: "{name} is at her best."
understudy.gossip: "{name} has something to say."
understudy.rumour: "It seems that {idea}."
worded_respite_taken: ["{who} withdrew.", "{who} left the company."]
worded_fault_yielded: ["{who} gave way to her Fault, and blamed {blamed}.", "{who} misbehaved, and {blamed} got the blame."]
worded_virtue_displayed: ["{who} was at her best.", "{who} showed her Virtue."]
