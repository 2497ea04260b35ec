challenge: rats
stake: unexplored
