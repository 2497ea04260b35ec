challenge: coil
stake: unexplored
