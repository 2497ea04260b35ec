challenge: vipers
stake: still-1
