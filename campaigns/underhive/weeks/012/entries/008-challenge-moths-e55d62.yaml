challenge: moths
stake: flit
