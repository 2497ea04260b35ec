challenge: кувалды
stake: unexplored
