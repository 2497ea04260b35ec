challenge: vale
stake: toll-1
