challenge: заря
stake: unexplored
