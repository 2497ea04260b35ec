challenge: ловчие
stake: unexplored
