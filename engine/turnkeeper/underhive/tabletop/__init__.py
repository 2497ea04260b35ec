"""Help at the gaming table. It only rolls and counts, and writes nothing."""
