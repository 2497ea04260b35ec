challenge: кувалды
stake: device-1
