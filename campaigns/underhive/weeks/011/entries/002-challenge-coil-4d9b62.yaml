challenge: coil
stake: doc-1
