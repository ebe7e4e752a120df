draw_begins:
  - "[Be still.] The bag opens for {who}."
  - "[Now we shall see.] I reach in for {who}."
  - "[The heart has its own opinion.] For {who}, then."
  - "[No use looking away.] This is {who}'s conscience."
  - "[Something stirs.] Out they come, {who}."
  - "[Let us ask within.] {who}'s bag speaks."
token.again: ["{colour} again.", "Another {colour}.", "Still {colour}."]
token.stopper: "And there, {colour}."
gut_drawn.white:
  - "[The better nature speaks.] {run} white: {strength}."
  - "[Duty clears its throat.] A run of {run} white: {strength}."
  - "[Something decent is awake.] White, by {run}: {strength}."
  - "[There is good in there yet.] The gut says white, {run} deep: {strength}."
  - "[The high road beckons.] {run} for the aspiration: {strength}."
  - "[How inconveniently noble.] White runs to {run}: {strength}."
gut_drawn.black:
  - "[The old hunger speaks.] {run} black: {strength}."
  - "[Self has a word to say.] A run of {run} black: {strength}."
  - "[Something low is awake.] Black, by {run}: {strength}."
  - "[Nobody need ever know.] The gut says black, {run} deep: {strength}."
  - "[The easy road beckons.] {run} for the desire: {strength}."
  - "[How very human.] Black runs to {run}: {strength}."
gut_answered.success: ["Success. [It is done.]", "[Fortune agrees.] Success.", "It succeeds. [Tell us how.]", "[The hand is steady.] A success.", "Success, [and no mistake,] then.", "[Just so.] It succeeds."]
gut_answered.failure: ["Failure. [It slips away.]", "[Fortune declines.] Failure.", "It fails. [Tell us how.]", "[The hand shakes.] A failure.", "Failure, [I regret to say,] then.", "[Alas.] It fails."]
tokens_kept: ["[Back they go.] Kept.", "Kept[, and not forgotten].", "They are kept.", "[One is what one is.] Kept.", "Kept, then.", "They stay."]
tokens_discarded: ["[Away they go.] Discarded.", "Discarded[, and the bag is lighter].", "They are gone.", "[People do change.] Discarded.", "Discarded, then.", "The pool has them."]
tokens_added:
  - "[It is noted.] {who}'s bag is heavier by {count} {colour}."
  - "[Deeds have weight.] {who} now carries {count} more {colour}."
  - "[So a character is made.] {who} is the richer by {count} {colour}."
  - "[The table has judged.] {who} bears {count} more {colour}."
  - "[Nothing is forgotten.] {who}'s conscience swells by {count} {colour}."
  - "[In it goes.] {who} has {count} more {colour} to live with."
chronicle_gut_drawn: "{who} looked within, and found {colour} there."
