"""Players' chat messages as entries, and entries as messages. It is pure.

`conversation` reads a chat. Each kind of entry has a module with its `WORDS`, how it is read, and
how it is `printed`.
"""
