"""Internal. What both games share and what needs no files: dice, journal, problems, names."""
