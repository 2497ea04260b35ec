challenge: saints
stake: hole-1
