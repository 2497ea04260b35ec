"""Help at the gaming table. None of it changes the campaign."""
