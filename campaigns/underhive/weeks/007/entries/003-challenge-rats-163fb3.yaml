challenge: rats
stake: workshop-1
