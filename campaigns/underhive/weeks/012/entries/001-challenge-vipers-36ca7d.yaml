challenge: vipers
stake: rusk
