challenge: lanterns
stake: bazaar-1
