# What undo and redo call these moves.
made.add_token.tokens_added: "{by} gave {who} {count} {colour}."
made.remove_token.tokens_removed: "{by} took {count} {colour} from {who}."
made.persuade.effort_made: "{by} declared counsel for {to}."
made.meditate.effort_made: "{to} spent a while in meditation."
made.cancel_contest.contest_cancelled: "{by} called off the contest."
made.set_task_die: "{by} changed the task die."
