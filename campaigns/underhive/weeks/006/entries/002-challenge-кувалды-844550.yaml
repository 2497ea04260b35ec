challenge: кувалды
stake: den-1
