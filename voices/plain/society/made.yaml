# What undo and redo call these moves.
made.set_custody.custody_set: "{by} moved {owner}'s phone."
made.set_want: "{by} noted a want."
made.remove_want: "{by} removed a want."
