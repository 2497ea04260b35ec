challenge: hush
stake: unexplored
