challenge: vipers
stake: doc-1
