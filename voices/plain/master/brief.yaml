brief_standing_changed.commanded: []
brief_ask.resist: "{who}: resist, or obey?"
brief_standing_changed.obeys: "{who} is bound."
brief_conflict_declared: []
brief_pools: "{who}: {my_dice:die|dice} to {their_dice}."
brief_aid_lent: []
brief_bonus_awarded: "{bonus}."
brief_trait_invoked: []
brief_trait_settles: That decides it.
brief_totals: []
brief_conflict_settled.tie: A tie.
brief_conflict_settled.win: "{who} wins."
brief_conflict_settled.loss: "{who} loses."
brief_love_set: "Love {love}."
brief_attributes_changed.self_loathing: "{who}'s Self-loathing, {self_loathing}."
brief_attributes_changed.self_loathing.alone: "Self-loathing {self_loathing}."
brief_attributes_changed.weariness: "{who}'s Weariness, {weariness}."
brief_attributes_changed.weariness.alone: "Weariness {weariness}."
