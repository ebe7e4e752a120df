"""Games that are written as one file, and house rules, which have the same form."""
