challenge: кувалды
stake: doc-1
