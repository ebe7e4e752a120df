made.colour_conflict: "{by} ruled on the colour of the conflict."
