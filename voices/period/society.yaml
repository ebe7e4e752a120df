fault_yielded.on_table:
  - "[How very provoking.] {blamed}'s phone passes to {who}."
  - "[Someone must answer for it.] {who} is now mistress of {blamed}'s phone."
  - "[Blameless, naturally.] {blamed} forfeits her phone to {who}."
  - "[The county will talk.] {blamed}'s phone is now in {who}'s keeping."
  - "[Propriety never stood a chance.] {who} pockets {blamed}'s phone."
  - "[A most convenient culprit.] {blamed} must yield her phone to {who}."
fault_yielded.with_another:
  - "[It travels.] {blamed}'s phone passes from {previous} to {who}."
  - "[How fickle.] {blamed}'s phone quits {previous} for {who}."
  - "[No thanks given.] {who} relieves {previous} of {blamed}'s phone."
  - "[An elopement.] {blamed}'s phone leaves {previous} for {who}."
  - "[Much in demand.] {previous} yields {blamed}'s phone to {who}."
  - "[Alas.] {previous} loses {blamed}'s phone to {who}."
first_capture: "Till it is restored, {blamed} may not narrate her."
virtue_displayed:
  - "[How very becoming.] {who} may tell us what follows."
  - "[It has not gone unnoticed.] The story is {who}'s to direct."
  - "[An example to us all.] Pray narrate, {who}."
  - "[Goodness, and with witnesses.] {who} shall say what comes of it."
  - "[Her mother would be astonished.] {who} commands the scene."
  - "[Merit is sometimes rewarded.] {who} may arrange the consequences."
virtue_displayed.in_vain: "[Virtue must be its own reward.] {who} behaves beautifully, and directs nobody."
virtue_limited: "{holder} is beyond her direction."
phone_returned:
  - "[How mortifying.] {who} has restored {owner}'s phone to the table. [She must try another way.]"
  - "[Kindly meant.] {owner}'s phone leaves {who} for the table. [She must think again.]"
  - "[Quite shocking.] {who} has laid {owner}'s phone on the table. [Another route, madam.]"
  - "[It is not done.] {who} has given up {owner}'s phone to the table. [That road is closed.]"
  - "[Eyebrows rise.] From {who} to the table comes {owner}'s phone. [She must find other means.]"
  - "[Someone had to say it.] {owner}'s phone quits {who} for the table. [She must desist.]"
respite_taken.held:
  - "[The salts, quickly.] {who} is indisposed; her phone leaves {holder} for the table."
  - "[Such delicate nerves.] {who} is gone to lie down; her phone quits {holder} for the table."
  - "[Sea air is advised.] {who} is not at home; her phone is gone from {holder} to the table."
  - "[A timely headache.] {who} keeps her room; her phone passes from {holder} to the table."
  - "[Send for the apothecary.] {who} is unwell; {holder} yields her phone to the table."
  - "[Draw the curtains.] {who} is resting; her phone escapes {holder} for the table."
respite_taken.unheld:
  - "[The salts, quickly.] {who} rests until the next scene, and nobody gossips."
  - "[Such delicate nerves.] {who} keeps her room this scene, with her reputation whole."
  - "[Sea air is advised.] {who} is away until the next scene, quite untalked of."
  - "[A timely headache.] {who} sits out the scene, and there is no gossip."
  - "[Send for the apothecary.] {who} is excused until the next scene, without a whisper."
  - "[Draw the curtains.] {who} lies down until the next scene, and no tongue wags."
gossip_given.spread:
  - "[It will be everywhere by Sunday.] All believe it of {about}."
  - "[One always suspected.] The neighbourhood believes it of {about}."
  - "[Truth is so slow a walker.] Everyone believes it of {about}."
  - "[The post could not be quicker.] It is now known of {about}."
  - "[Nobody is surprised.] The parish has made up its mind about {about}."
  - "[How dreadful, and how delightful.] The others believe it of {about}."
gossip_given.confide:
  - "[I heard nothing.] {about} believes every word."
  - "[What are friends for?] {about} is quite convinced."
  - "[It shall go no further.] {about} takes it to heart."
  - "[So good of you to tell her.] {about} does not doubt it."
  - "[A comfort to the invalid.] {about} believes it entirely."
  - "[My lips are sealed.] {about} is wholly taken in."
gossip_given.confide.to_come: "You may whisper it; I shall not repeat it. {about} will believe you."
custody.none: Every phone lies on the table, in perfect innocence.
refuse.blame.own: A lady never blames herself. Name another heroine.
refuse.not_a_player.blamed: "{name} has no phone to forfeit. Blame a heroine."
summing_up.phones: Pray take back your phones, and be sure they are your own.

fault_yielded.in_hand:
  - "[Consistent, at least.] {who} has {blamed}'s phone already, and keeps it."
  - "[Blamed again.] {blamed}'s phone stays with {who}."
  - "[It is becoming a habit.] {who} still has {blamed}'s phone."
  - "[Nothing is left to forfeit.] {blamed}'s phone remains with {who}."
  - "[Poor creature.] {who} retains {blamed}'s phone."
  - "[No change there.] {blamed}'s phone is {who}'s already."
gossip_given.spread.to_come:
  - "Pray tell the table. All will believe it of {about}."
  - "We are agog. Whatever it is, we believe it of {about}."
  - "Do go on. We are ready to think the worst of {about}."
ask.gossip.kind: ["Is the rumour to be spread, or confided?", "Shall the rumour be spread, or confided?"]
ask.blamed:
  - "And whom does {who} blame?"
  - "Whom does {who} blame for it?"
  - "It cannot have been {who}'s doing. Whose was it?"
  - "Who is to answer for {who}?"
  - "And who drove {who} to it?"
  - "On whom shall {who} lay it?"
plot_point_reached:
  - "[The attachment advances.] {who} now stands at plot point {number}."
  - "[Her mother may begin to hope.] Plot point {number} is {who}'s."
  - "[It was bound to happen.] {who} has come to plot point {number}."
  - "[People are noticing.] {who} is safely past plot point {number}."
  - "[She denies everything.] {who} is as far as plot point {number}."
  - "[How promising.] {who} now stands at plot point {number}."
plot_point_reached.titled:
  - "{who} gains her {number:nth} plot point: {title}."
  - "{who}'s {number:nth} plot point is won: {title}."
  - "Plot point {number} is {who}'s: {title}. [How promising.]"
  - "{who} is past plot point {number}: {title}."
  - "{who} owns to plot point {number}: {title}. [She is blushing.]"
  - "{who} secures plot point {number}: {title}. [Mamma may hope.]"
romance_complete: [The banns may be read., She may order the lace., Nothing remains but the settlements.]
honorific_reminder:
  - "{who}, surely. We are not in the nursery."
  - "I had not known that you and {who} were so intimate."
  - "{who} will pretend not to have heard that."
  - "It is {who}, at least before the servants."
  - "Such familiarity. {who} bears it very well."
  - "I believe that the lady answers to {who}."
honorific_reminder.title:
  - "{who}, unless there is news that I have missed."
  - "She was {who} at breakfast."
  - "{who} thanks you for the promotion, but must decline it."
custody.held: ["{owner}'s phone is with {holder}[, who is in no hurry].", "{owner}'s phone is with {holder}[, and very well looked after]."]
ask.convention:
  - "[Do be particular.] Which convention is {owner} breaking?"
  - "[I am all ears.] Which convention has {owner} forgotten?"
  - "[Oh dear.] Which convention does {owner} offend?"
ask.gossip:
  - "{who}, will you spread a rumour, or confide one?"
  - "{who}: a falsehood to spread, or one to confide?"
  - "Does {who} spread her gossip, or confide it?"
  - "Which is it, {who}: spread, or confide?"
  - "{who}, do you spread it abroad, or confide it?"
  - "Is it to spread, {who}, or to confide?"
interview.unmarried_because: "Why is {who} unwed? [One cannot help wondering.]"
custody_set.table.from: "{owner}'s phone quits {previous} for the table."
custody_set.held.from: "{owner}'s phone quits {previous} for {holder}."
custody.table: "{owner}'s phone lies on the table, at liberty."
holds: "{who} has in her keeping the phone of {owners}."
holds.nothing: "{who} holds no phone, and no advantage."
resting: "Indisposed at present: {who}."
narrate.no: "{who} may not narrate {holder}, who has her phone and knows it."
want: ["Of {target}, {source} wants {want}.", "From {target}, {source} wants {want}[, and means to have it]."]
want_set: "So: of {target}, {source} wants {want}."
refuse.act.resting: "{who} is much too ill for that, until the next scene."
refuse.holds_nothing: "{who} holds no phone. One cannot be generous with nothing."
refuse.gossip.none_owed: No gossip is owed, alas. It comes to the holder of a phone, after a respite.
summing_up.manners: "The prize for manners goes to {who}, who was civil {courtesies:times}, and before witnesses."
summing_up.manners.shared: "The prize for manners is divided between {who}, who will each insist that the other take it."
summing_up.manners.by_default: "The prize for manners goes to {who}, chiefly for keeping quiet."
detail_set.read_back.lover: ["{value}, for {who}. [He could do worse.]", "So {who} is to have {value}.", "{value} it is, for {who}. [Poor man.]"]
detail_set.read_back.virtue: "{who}'s Virtue: {value}. [Very proper.] Now, pray narrate."
detail_set.read_back.fault: "{who}'s Fault: {value}. [I had suspected it.]"
interview.unmarried_because.paired:
  - "Why is {who} unwed, and who is her destined Lover?"
  - "And {who}: why unwed, and meant for whom?"
interview.lover: "And for which gentleman is {who} destined?"
interview.virtue: "What Virtue does he prize in {who}?"
interview.fault: "The whole table may answer this, and will wish to. What is {who}'s Fault?"
later.lover: "Before we go on: what is the name of {who}'s destined Lover?"
later.virtue: "But first, in a few words: which Virtue is {who}'s?"
later.fault: "The table shall tell me, in a few words: what is {who}'s Fault?"
later.plot_points: And what shall I call it, in a few words?
later.wants: "And what, pray, does {from} want of {of}?"

fact.lover: ["{who} is destined for {lover}.", "{lover} is {who}'s Lover[, whether he knows it or not]."]
fact.virtue: ["{who}'s Virtue is {value}[, as she would be the last to mention].", "{who}'s Virtue is {value}."]
fact.fault: ["{who}'s Fault is {value}[, as her friends agree].", "{who}'s Fault, I am sorry to say, is {value}."]
fact.unmarried_because: ["{who} remains unwed because {value}.", "{who} is still single because {value}."]
fact.next_plot_point: ["{who} may next look forward to {title}.", "What awaits {who} is {title}."]
fact.progress: "{who} has secured {reached} of {of}, with {left} to come."
fact.resting: "{who} is resting, and not at home until the next scene."
fact.none.resting: Nobody is resting. The whole company is in alarming health.
fact.rumours: ["Of {about}, it is said that {rumour}. We have it from {who}.", "{who} tells everyone, of {about}, that {rumour}."]
fact.rumours.confide: "{about} has had a confidence from {who}. I was careful not to hear it."
fact.none.rumours: There has been no rumour yet. It is very dull.
fact.none_for.rumours: "There has been no rumour about {who}. She must try harder."
fact.conventions: "{who} was obliged to tell {owner} this: {convention}."
rank.most.manners: "The best manners belong to {who}[, and the rest might take note]."
rank.least.manners: "The worst manners, since you ask, belong to {who}."
rank.level.manners: In manners there is nothing to choose between you, which is not altogether praise.
idea.rumour:
  - "One hears that {idea}."
  - "It might be said that {idea}."
  - "Far be it from me, but {idea}."
  - "I have it from the housemaid that {idea}."
  - "You did not hear from me that {idea}."
  - "They do say that {idea}."
idea.rumour.unasked:
  - "One hears that {idea}. [[Take that, ask for another, or tell your own.]]"
  - "It might be said that {idea}. [[I have others, if you ask.]]"
  - "Far be it from me, but {idea}."
  - "The housemaid says that {idea}."
  - "You did not hear from me that {idea}."
  - "They do say that {idea}."
idea.convention: ["{who} might be reminded that {idea}.", "Somebody should tell {who} that {idea}.", "{who} seems to forget that {idea}."]

chronicle_fault_yielded:
  - "{who} forgot herself entirely, and discovered that {blamed} was to blame."
  - "{who} gave way to her Fault, for which {blamed} was made to answer."
  - "It was generally understood, at least by {who}, that her lapse was {blamed}'s doing."
chronicle_fault_yielded.noun:
  - "{who} was carried away by {fault}, and on reflection found that {blamed} was to blame."
  - "{who} indulged {fault} before the whole company, and {blamed} was made to answer for it."
  - "The company now saw {who} in the grip of {fault}; but it was, she explained, entirely {blamed}'s doing."
chronicle_fault_yielded.clause:
  - "It is well known of {who} that {fault}; on this occasion she put it down to {blamed}."
  - "{who} reminded everyone that {fault}, and was so good as to give {blamed} the credit."
  - "{who} disgraced herself, since {fault}, and never forgave {blamed} for it."
chronicle_fault_yielded.again:
  - "{who} erred again, and saw no reason to look further than {blamed}."
  - "{blamed}, having answered so well before, was once more found responsible for {who}."
chronicle_fault_yielded.revenge:
  - "{who}, who never neglected an obligation, misbehaved in her turn and laid it on {blamed}."
  - "{who} returned the compliment at the first opportunity, and blamed {blamed}."
chronicle_virtue_displayed:
  - "{who} appeared to great advantage."
  - "{who} behaved so well that it was remarked upon."
  - "{who} did the right thing, in a good light."
chronicle_virtue_displayed.noun:
  - "{who} gave such proof of {virtue} as silenced even her friends."
  - "{who} allowed {virtue} to be noticed."
  - "It was impossible not to admire {who} for {virtue}, though several tried."
chronicle_virtue_displayed.witnessed:
  - "{who} gave proof of {virtue}, at a moment when {lover} happened to be looking."
  - "{lover} had every opportunity of admiring {who} for {virtue}, and took it."
chronicle_virtue_displayed.clause:
  - "{who} let it be seen that {virtue}."
  - "Even those who disliked {who} had now to allow that {virtue}."
chronicle_phone_returned:
  - "{who} felt it her duty to check {owner}, in these words: “{convention}”."
  - "“{convention},” said {who}, with great sweetness, and {owner} was obliged to think again."
  - "{owner} had to hear from {who}, of all people, the words “{convention}”."
chronicle_respite_taken:
  - "{who} found her health unequal to company, and withdrew."
  - "{who} was taken conveniently ill."
  - "{who} was seized with a headache, and carried it upstairs."
chronicle_gossip_given.spread: ["{who} let something be known of {about}, and was believed.", "{who} had a little story about {about}, which lost nothing in the telling."]
chronicle_gossip_given.spread.told:
  - "{who} waited only until the door had closed on {about} to let it be known that {rumour}."
  - "{who}, out of pure concern for {about}, told everyone that {rumour}."
  - "{who} was now at leisure to mention of {about} that {rumour}; and by Sunday nobody doubted it."
chronicle_gossip_given.spread.fragment: "{who} let something be known of {about}, and was believed: {rumour}."
chronicle_gossip_given.confide:
  - "{who} told {about} something in confidence, which this history shall respect."
  - "{who} sat with {about} a quarter of an hour, and left her believing something dreadful."
chronicle_plot_point_reached: ["{who}'s romance took a decided step, and she pretended not to have noticed.", "{who} and {lover} began to be mentioned in the same breath."]
chronicle_plot_point_reached.first: ["{who} began to think of {lover} rather oftener than was necessary.", "{lover} was observed to know where {who} was sitting."]
chronicle_plot_point_reached.last: "{who} and {lover} came at last to an understanding, some time after everybody else."
chronicle_plot_point_reached.titled:
  - "Then came {title}, after which {who} could not hear {lover} named with composure."
  - "{who} and {lover} were brought a good deal nearer by {title}."
  - "{who} maintained that she thought nothing of {title}, and {lover} maintained the same."
chronicle_plot_point_reached.titled.first:
  - "The attachment of {who} and {lover} may be dated from {title}."
  - "For {who} it all began with {title}, though she did not then think much of {lover}."
  - "It took {title} to make {who} and {lover} properly aware of each other."
chronicle_plot_point_reached.titled.last:
  - "It wanted only {title}; and {who} and {lover} understood each other at last."
  - "After {title}, there was nothing left for {lover} to ask, or for {who} to refuse."
chronicle_plot_point_reached.quoted:
  - "{who} and {lover} were brought a good deal nearer, as had been foretold: {title}."
  - "{who} maintained that she thought nothing of {lover}, but the next step was taken: {title}."
chronicle_plot_point_reached.quoted.first:
  - "The attachment of {who} and {lover} may be dated from this: {title}."
  - "For {who} and {lover} it began just as had been foretold: {title}."
  - "One thing made {who} and {lover} properly aware of each other: {title}."
chronicle_plot_point_reached.quoted.last: "Only one thing had been wanting between {who} and {lover}, and now it came: {title}."
heading_fault_yielded: "In which {blamed} is to blame"
heading_gossip_given: "In which {about} is discussed"
heading_plot_point_reached: "In which {who} has hopes"
heading_phone_returned: "In which {owner} is corrected"
heading_respite_taken: "In which {who} is unwell"
heading_virtue_displayed: "In which {who} is admired"
portrait.unwed:
  - "{name} is still unmarried, because {reason}."
  - "If {name} remains single, it is only because {reason}."
  - "Nobody has yet married {name}, because {reason}."
  - "{name} has no husband, because {reason}."
portrait.lover: ["Providence intends {who} for {lover}, who prizes {virtue}.", "{who} is meant for {lover}, a man formed to appreciate {virtue}."]
portrait.lover.next:
  - "Providence intends her for {lover}, who cannot be indifferent to {virtue}."
  - "She is nevertheless meant for {lover}, a man formed to appreciate {virtue}."
  - "It remains for {lover} to discover {virtue}."
  - "{lover} alone is likely to set a just value on {virtue}."
portrait.lover.only: ["Providence intends {who} for {lover}.", "{who} is meant for {lover}, who has not been consulted."]
portrait.fault:
  - "{who}'s Fault, on which her friends are unanimous, is {fault}."
  - "The worst that can be said of {who} is {fault}; and it is said daily."
  - "Candour obliges us to add that {who}'s Fault is {fault}."
  - "{who} has but one Fault, and it is {fault}."
ending.wed:
  - "{who} married {lover}, and was happier than she deserved."
  - "{who} married {lover}, as everyone had always said she would."
  - "{who} married {lover}, who never afterwards complained."
ending.hopeful:
  - "{who} has hopes of {lover}, and her mother has more."
  - "{who} is not engaged to {lover}, and is tired of being asked."
  - "{lover} has not yet spoken to {who}, but has been heard to clear his throat."
ending.unwed:
  - "{who} is no nearer to {lover}, and bears it beautifully."
  - "{who} remains at liberty, as does {lover}."
  - "{who} and {lover} have the whole business still before them."
  - "{lover} has yet to discover that he is meant for {who}."
ending.awaiting: ["She has {title} still to come.", "Much is expected of {title}.", "Nothing can be done until there has been {title}."]
ending.awaiting.quoted: ["She has this still to come: {title}.", "Much is expected of the next step: {title}.", "One thing must happen first: {title}."]
ending.faults: ["She forgot herself {times:times}, and chiefly holds {blamed} responsible.", "She was led astray {times:times}, principally by {blamed}."]
ending.faults.once: ["She forgot herself only once, and that was {blamed}'s doing.", "Her single lapse is still laid at {blamed}'s door."]
ending.blamed: ["Her conduct was spotless, whatever {by} may say.", "She did nothing wrong, for which {by} has not forgiven her."]
ending.rumoured: ["What {by} said of her is believed to this day.", "She has never quite lived down {by}'s little story."]
ending.manners: "It should be added that {who} had the best manners in the county."
worded_respite_taken: ["{who} found her health unequal to company.", "{who} was taken conveniently ill."]
worded_fault_yielded:
  - "{who} forgot herself, and discovered that {blamed} was to blame."
  - "{who} gave way to her Fault, for which {blamed} was made to answer."
  - "It was generally understood, at least by {who}, that what followed was {blamed}'s doing."
worded_virtue_displayed: ["{who} now appeared to great advantage.", "{who} behaved so well that it was remarked upon.", "Here {who} was at her best."]
