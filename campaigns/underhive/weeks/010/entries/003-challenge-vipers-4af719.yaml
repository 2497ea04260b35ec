challenge: vipers
stake: unexplored
