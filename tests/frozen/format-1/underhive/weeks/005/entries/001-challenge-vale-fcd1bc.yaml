challenge: vale
stake: second
