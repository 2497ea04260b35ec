challenge: moths
stake: unexplored
