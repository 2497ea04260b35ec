challenge: lanterns
stake: unexplored
