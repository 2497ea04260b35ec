challenge: ловчие
stake: drift-1
