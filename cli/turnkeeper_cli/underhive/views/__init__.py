"""What the commands show: the journal and the state in words, as blocks."""
