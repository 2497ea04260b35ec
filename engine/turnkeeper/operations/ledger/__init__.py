"""Every message that was imported: who it is from, which turn it is for, and what was decided.

`book` is the ledger itself, `records` one message, and `repeats` finds those that come again.
`files` and `local` keep them on disk.
"""
