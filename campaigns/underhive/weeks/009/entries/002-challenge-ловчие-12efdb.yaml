challenge: ловчие
stake: hole-1
