# A confessor's quiet.
draw_begins:
  - "[Be still.] The bag opens for {who}."
  - "[Now we shall see.] I reach in for {who}."
  - "[Take a breath.] For {who}, then."
  - "[Do not look away.] This is {who}'s conscience."
  - "[Something stirs.] Out they come, {who}."
  - "[Let us ask within.] {who}'s bag speaks."
token.first: ["{colour}.", "First, {colour}.", "It is {colour}.", "One {colour}.", "Here is {colour}.", "A {colour}."]
token.again: ["{colour} again.", "Another.", "Still {colour}.", "And again.", "Once more.", "The same."]
token.stopper: ["And there, {colour}.", "Then {colour}.", "Now {colour}.", "At last, {colour}.", "And a {colour}.", "There: {colour}."]
token.last: And there are no more.
strength.1: only a leaning
strength.2: enough to risk something
strength.3: enough to risk a great deal
strength.4: enough to die for
gut_drawn.white:
  - "{run} white: {strength}. [The better nature speaks.]"
  - "A run of {run} white: {strength}."
  - "White, by {run}: {strength}. [Something decent is awake.]"
  - "The gut says white, {run} deep: {strength}."
  - "White runs to {run}: {strength}. [You knew it would.]"
  - "{run} white, then: {strength}. [There is good in you yet.]"
gut_drawn.black:
  - "{run} black: {strength}. [The old hunger speaks.]"
  - "A run of {run} black: {strength}."
  - "Black, by {run}: {strength}. [I have heard worse.]"
  - "The gut says black, {run} deep: {strength}."
  - "Black runs to {run}: {strength}. [Nobody need ever know.]"
  - "{run} black, then: {strength}. [It is only human.]"
ask.follow:
  - "Will you follow, {who}, or defy?"
  - "Now, {who}: follow, or defy?"
  - "Follow it, {who}, or defy it?"
  - "Which, {who}: follow, or defy?"
  - "[I cannot choose for you.] {who}: follow, or defy?"
  - "Well, {who}? Follow, or defy?"
gut_followed:
  - "The best of {count} is a {kept}."
  - "[At one with yourself.] A {kept}, the best of {count}."
  - "Of {count:die|dice}, the kindest is a {kept}."
  - "[It comes easily.] Best of {count}: a {kept}."
  - "[With your whole heart.] A {kept}, best of {count}."
  - "From {count:die|dice} you have the best, a {kept}."
gut_defied:
  - "The worst of {count} is a {kept}."
  - "[Against yourself.] A {kept}, the worst of {count}."
  - "Of {count:die|dice}, the hardest is a {kept}."
  - "[It comes hard.] Worst of {count}: a {kept}."
  - "[With half a heart.] A {kept}, worst of {count}."
  - "From {count:die|dice} you have the worst, a {kept}."
gut_answered.success: ["Success. [It is done.]", "It is granted: success.", "It succeeds. [Tell us how.]", "A success. [The hand is steady.]", "You succeed[, for what that is worth].", "It succeeds."]
gut_answered.failure: ["Failure. [It slips away.]", "It is not granted: failure.", "It fails. [Tell us how.]", "A failure. [The hand shakes.]", "You fail[, and I am sorry].", "It fails."]
ask.keep:
  - "Keep them, {who}, or discard?"
  - "Will you keep these, {who}, or discard them?"
  - "And the tokens, {who}: keep, or discard?"
  - "[Do they stay with you?] {who}: keep, or discard?"
  - "Keep, {who}, or discard[, and be changed]?"
  - "One thing more, {who}: keep, or discard?"
tokens_kept: ["Kept. [Back into the dark they go.]", "Kept[, and not forgotten].", "They are kept.", "Kept. [One is what one is.]", "Kept, then.", "They stay with you."]
tokens_discarded: ["Discarded. [Go lighter.]", "Discarded[, and laid down].", "They are gone from you.", "Discarded. [People do change.]", "Discarded, then.", "They are put away."]
tokens_added:
  - "{who}'s bag is heavier by {count} {colour}. [It was seen.]"
  - "{who} now carries {count} more {colour}. [Deeds have weight.]"
  - "{who} is the richer by {count} {colour}. [So a soul is made.]"
  - "{who} bears {count} more {colour}."
  - "{who}'s conscience swells by {count} {colour}. [Nothing is lost.]"
  - "{who} has {count} more {colour} to live with."
tokens_removed: ["{who} is eased of {count} {colour}[[, if there was so much to give]].", "{who}'s bag is lighter by {count} {colour}[[, if it held so many]]."]
task_rolled.success: ["A {faces}. {who} succeeds[, and the heart had no part in it].", "A {faces}, and it is granted. {who} succeeds."]
task_rolled.failure: ["A {faces}. {who} fails[, and there is no sin in that].", "A {faces}, and it is not granted. {who} fails."]
effort.counsel: ["The words go home: {count:success|successes}.", "It is heard: {count:success|successes}.", "Something is listening: {count:success|successes}."]
effort.counsel.in_vain: ["No successes. {who} hears it, and is not moved.", "No successes. {who} is not ready to hear it."]
effort.meditation: ["The silence answers: {count:success|successes}.", "In the stillness, {count:success|successes}.", "The mind settles: {count:success|successes}."]
effort.meditation.in_vain: ["No successes. {who} finds no peace tonight.", "No successes. {who} listens, and hears nothing."]
ask.colour: ["[Choose carefully.] White or black?", "[Tell me truly.] White or black?"]
ask.token: ["Has {who} earned a {colour} token?", "Does the table grant {who} a {colour} token?", "Shall {who} carry a {colour} token for that?"]
atrocity_begins: ["{who} cannot unsee this.", "I am sorry, {who}. This will leave a mark."]
atrocity_witnessed.white: "It makes {who} resolute, by {run} white."
atrocity_witnessed.black: "It makes {who} selfish, by {run} black."
contest_opened: "[So it comes to this.] {white} is white, and {black} is black."
ask.stake: "[[Each close a hand on 1 to 12 tokens, or type it unseen.]] How many tokens is it worth to {who}?"
ask.stake.second: "And how many tokens to {who}?"
stake_placed: I have one stake, and will tell nobody.
stake_placed.both: I have both.
degree.1: by a hair
degree.2: beyond dispute
degree.4: utterly
contest_won: ["{who} wins, {degree}.", "It goes to {who}, who wins {degree}."]
bag_is_secret: What a bag holds is secret, even from its owner. Which of us knows our own heart?
odds.gut: "{who} succeeds {follow} per cent of the time by following, and {defy} per cent by defying, if that matters."
summing_up.bags: What is left in the bags is secret, and I shall keep it so.
interview.noble_aspiration.paired:
  - "What is {who}'s noble aspiration? And, more quietly, the dark desire?"
  - "And {who}: what aspiration, and what dark desire?"
later.noble_aspiration: "First tell me, in a few words: what is {who}'s noble aspiration?"
later.dark_desire: "First, and it goes no further: what is {who}'s dark desire?"
fact.noble_aspiration: ["{who}'s aspiration is {value}.", "{who}'s aspiration is {value}. [It is a good one.]"]
fact.dark_desire: ["{who}'s dark desire is {value}. [I do not judge.]", "{who}'s dark desire, as it was confessed to me, is {value}."]
fact.purse: ["{who}'s purse holds {left}. [Spend it on what matters.]", "{left} remain in {who}'s purse."]

# The lines of any table.
greeting: "Come in, and sit. This is {game}, and I will hear {players}. The first scene is {first}'s. If you would like a lesson, say Narrator, teach us."
greeting.resumed: "You have come back to {game}. I am glad."
greeting.setup: "Come in, and sit. This is {game}. Talk of who you are, and I will write it down. To be led, say Narrator, interview us."
offer_lesson: If you would like a lesson, say Narrator, teach us.
play_began: "We are all here, then: {players}. The first scene is {first}'s."
character_joined: ["{name}. You are welcome here.", "Come in, {name}.", "{name}. Sit, if you like.", "I am glad of you, {name}."]
ask.first_name: Who is first? Tell me your character's name, or ask for a ready-made one.
ask.next_name: ["Who is next? [[When everyone has spoken, say Narrator, let us begin.]]", "Who is next?"]
ask.about: "Tell me a little of {who}[[, so that I may know your voice. If the name is wrong, spell it]]."
introduced: [Thank you for telling me., I will remember., That is enough.]
detail_set.brief: [I understand., "Yes.", I have heard it., Thank you.]
interview.begins: Only a few questions. You may say skip, go back, or enough.
interview.ends: I have no more to ask.
interview.ends.setup: I have no more to ask. When you are ready, say Narrator, let us begin.
interview.ends.setup.short: That is enough; the rest will come in its time. When you are ready, say Narrator, let us begin.
scene_set:
  - "[Let us begin.] Scene {number} holds {present}."
  - "[Quietly, now.] Scene {number} finds {present}."
  - "[I am listening.] Scene {number} brings {present}."
  - "[Take your time.] Scene {number} concerns {present}."
  - "[Go on.] Scene {number} belongs to {present}."
  - "[Tell me.] Scene {number} rests with {present}."
scene_set.placed:
  - "Scene {number} finds {present} {where}."
  - "Scene {number} holds {present}, {where}."
  - "Scene {number} has {present} {where}. [I am listening.]"
  - "Scene {number} brings us to {present}, {where}."
  - "Scene {number} keeps {present} {where}. [Go on.]"
  - "Scene {number} waits for {present} {where}."
scene_ended:
  - "[Let it rest there.] {next} is next."
  - "[What is done is done.] I will hear {next} now."
  - "[That is enough.] The next scene is {next}'s."
  - "[Sit with that a moment.] Then, {next}."
  - "[It has been heard.] We turn to {next}."
  - "[Go in peace.] {next}, when you are ready."
scene_entered: ["{who} is with us.", "{who} has come.", "Make room for {who}.", "Here is {who}.", "{who} is at the door.", "And now {who}."]
scene_left: ["{who} has gone.", "{who} slips away.", "We are without {who}.", "Let {who} go.", "{who} is no longer with us here.", "{who}'s place is empty."]
turn_skipped: "{who} keeps silence. I will hear {next}."
turn.between: "The next scene is {next}'s, in good time."
ask.present: Tell me, who is in this scene?
ask.who_speaks: ["Who is speaking?", "Tell me who you are."]
thanked: [There is no need., Go gently., It is what I am for., You are welcome., Bless you., Think nothing of it.]
undo: ["It is taken back: {what:sentences}", "This is forgiven, and forgotten: {what:sentences}", "Let this be undone: {what:sentences}", "Let us take this back: {what:sentences}", "This is lifted: {what:sentences}", "It need not have been: {what:sentences}"]
unclear: ["I did not follow. [Take your time.]", "Say it another way, if you can.", "I missed your meaning. Forgive me.", "Once more, slowly.", "I am listening, but I did not understand.", "That did not reach me."]
note_kept: ["I will remember: {text}.", "It is safe with me: {text}.", "I have heard it: {text}.", "It is written: {text}.", "I will keep this: {text}.", "Noted, and kept: {text}."]
fact.none: ["I have no note of that.", "I have no note of that[; it was never told to me].", "Of that I have no note.", "I have no note of it[, and will not guess].", "I have no note of that. [I am sorry.]", "I have listened, and have no note of that."]
idea.neglected: "{who} has been quiet a long time."
idea.scene: ["Think of {idea}.", "There might be {idea}.", "Imagine {idea}.", "Perhaps {idea}.", "I would like to hear of {idea}.", "Begin with {idea}."]
idea.name: ["{idea}.", "Let it be {idea}.", "I knew someone called {idea}.", "{idea}, perhaps."]
coin_tossed.heads: ["Heads. [Were you hoping so?]", "It is heads."]
coin_tossed.tails: ["Tails. [Were you hoping so?]", "It is tails."]
recap: This is what I have heard.
recap.nothing: Nothing has happened yet. There is time.
previously: This is what you told me last.
recap_scene.placed: "We were {where}."
recap_last_scene: "Then I heard from {present}."
recap_last_scene.placed: "Last, we were {where}, with {present}."
lesson.right: ["Yes, like that.", Good., That is all there is to it.]
lesson.practised: "Yes, like that. In play you would hear this."
lesson.over: That was only practice, and nothing is held against you.
game_ended: "It is finished, after {scenes:scene|scenes}."
game_ended.sceneless: It is finished.
chronicle_offer: To read it over, run narrator chronicle.
goodbye: It is all kept safe. Go in peace.

chronicle.title: A book of confessions
chronicle.cast: "This is what was told to me of {players}. I set it down without judgement."
chronicle.before: Before
chronicle.endings: The reckoning
chronicle.endings.so_far: The reckoning so far
chronicle.unfinished: There is more to tell, and I will hear it when they are ready.
chronicle_game_ended: I was told no more, and there the story ended.
chronicle_scene_set: ["I must speak now of {present}.", "The next part concerns {present}.", "Then there is the matter of {present}."]
chronicle_scene_set.alone: ["{present} was alone for this.", "This part only {present} could tell me."]
chronicle_scene_set.placed: ["This was {where}, and it concerns {present}.", "I was told next of {present}, {where}.", "What happened {where} is known to {present}.", "Picture {present}, {where}."]
chronicle_scene_entered: ["Then {who} came.", "{who} arrived in time to see it."]
chronicle_scene_left: ["{who} did not stay.", "{who} went away without a word."]
chronicle_note_kept: ["You should know that {text}.", "It matters that {text}.", "I was told, too, that {text}."]
chronicle_gut_drawn.white: ["{who} looked within, and found {motive}.", "What spoke first in {who} was {motive}.", "{who} was visited, quietly, by {motive}."]
chronicle_gut_drawn.black: ["{who} looked within, and there was {motive}, waiting.", "What whispered to {who} was {motive}.", "{who} would rather not have felt it, but there was {motive}."]
chronicle_gut_drawn.white.strong: ["{who} would have given almost anything, just then, for {motive}.", "Nothing in {who} had ever been so clear as {motive}."]
chronicle_gut_drawn.black.strong: ["{who} could hardly see for {motive}.", "It rose in {who} like floodwater: {motive}."]
chronicle_gut_answered.true.true.white: ["{who} listened, and for once goodness was enough.", "{who} did as it asked, and it came right."]
chronicle_gut_answered.true.false.white: ["{who} listened, and failed, and it was still the right thing.", "{who} did as it asked, and it was not enough."]
chronicle_gut_answered.true.true.black: ["{who} gave way, and I am sorry to say that it paid.", "{who} let it have its way, and got what was wanted."]
chronicle_gut_answered.true.false.black: ["{who} gave way, and had not even the profit of it.", "{who} let it have its way, and came off with nothing."]
chronicle_gut_answered.false.true.white: ["{who} said no to it, and prevailed, and nobody knew what that cost.", "{who} stood against it, shaking, and it came right."]
chronicle_gut_answered.false.false.white: ["{who} said no to it, and failed all the same, but I count the refusal.", "{who} stood against it, and had no strength left for the deed."]
chronicle_gut_answered.false.true.black: ["{who} knew better, and did the other thing, and it worked.", "{who} hushed it, and prospered."]
chronicle_gut_answered.false.false.black: ["{who} knew better, and did the other thing, and did it badly.", "{who} hushed it, and gained nothing by that."]
chronicle_tokens_added.white: ["Some good took root in {who}.", "{who} was a little better afterwards.", "It left a light in {who}."]
chronicle_tokens_added.black: ["Something in {who} hardened.", "{who} was a little worse afterwards.", "It left a stain on {who}."]
chronicle_tokens_discarded.white: ["Afterwards {who} cared a little less.", "{who} let that tenderness go."]
chronicle_tokens_discarded.black: ["Afterwards {who} put a little of that hunger down.", "{who} did not carry it home."]
chronicle_effort_made.counsel: ["{by} took {to} aside, and spoke low.", "{by} said to {to} what nobody else would."]
chronicle_effort_made.meditation: ["{by} sat a long while in silence.", "{by} went apart, to be still."]
chronicle_atrocity_witnessed.white: ["{who} saw what nobody should, and came away resolved.", "{who} saw the worst, and would not be made like it."]
chronicle_atrocity_witnessed.black: ["{who} saw what nobody should, and something closed.", "{who} saw the worst, and learnt from it to look after one person only."]
chronicle_contest_won: ["{who} and {loser} each wanted it too much to yield, and {who} won, {degree}.", "It came to {who} against {loser}, and {who} won, {degree}."]
portrait.motives:
  - "{who} came to me with {white}, and, when pressed, with {black}."
  - "In {who} there lived {white}, and beneath it {black}."
  - "By day {who} had {white}; by night, {black}."
  - "{who} spoke freely of {white}, and only once of {black}."
ending.white: ["{who} held, in the main, to {white}.", "In {who}, {white} had the last word.", "{who} kept faith with {white}."]
ending.black: ["{who} went the way of {black}.", "In {who}, {black} had the last word.", "{who} has stopped arguing with {black}."]
ending.white.but: ["It was not for want of {black}.", "Some nights there is still {black}."]
ending.black.but: ["Yet I think that {white} is not quite dead.", "Some mornings there is still {white}."]
ending.torn: ["{who} is divided still, like most of us.", "In {who}, neither voice has won."]
ending.untried: ["{who} was never made to choose, which is a kind of mercy.", "{who}'s hour has not yet come.", "What {who} would have done, we were not shown."]
