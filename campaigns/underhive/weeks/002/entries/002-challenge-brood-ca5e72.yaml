challenge: brood
stake: unexplored
