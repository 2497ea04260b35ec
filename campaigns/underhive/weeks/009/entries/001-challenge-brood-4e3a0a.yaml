challenge: brood
stake: ruins-1
