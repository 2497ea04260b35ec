challenge: hush
stake: dome-1
