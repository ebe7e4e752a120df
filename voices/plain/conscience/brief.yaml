brief_draw_begins: []
brief_atrocity_begins: []
brief_token: []
brief_gut_drawn: "{who}: {run} {colour}."
brief_ask.follow: []
brief_gut_followed: "{kept}."
brief_gut_defied: "{kept}."
brief_gut_answered.success: Success.
brief_gut_answered.failure: Failure.
brief_ask.keep: Tokens?
brief_task_rolled.success: "{faces}. Success."
brief_task_rolled.failure: "{faces}. Failure."
brief_tokens_kept: Kept.
brief_tokens_discarded: Discarded.
brief_tokens_added: "{who} is up {count} {colour}."
brief_tokens_removed: "{who} is down {count} {colour}."
brief_ask.token: "A {colour} token?"
brief_effort: []
brief_effort.counsel.in_vain: No successes.
brief_effort.meditation.in_vain: No successes.
brief_atrocity_witnessed: "{who} is up {run} {colour}."
brief_atrocity_witnessed.empty: "{who} feels nothing."
brief_contest_opened: []
brief_ask.stake: "{who}'s stake?"
brief_stake_placed: []
brief_contest_won: "{who} wins, {degree}."
