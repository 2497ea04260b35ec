"""Every message that was imported: who it is from, which turn it is for, and what was decided.

`records` is one message, `repeats` finds those that come again, and `book` keeps them in files.
"""
