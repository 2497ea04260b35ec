"""The club's chat: read into entries, and entries printed back as messages.

`forms` holds the wording of every entry. `vocabulary` and `situation` give the reader the club's
names and one sender's view of the week. `meanings` makes entries of the slots that it fills, and
`accounts` makes a battle or a report of a message's facts. Start at `chat`.
"""
