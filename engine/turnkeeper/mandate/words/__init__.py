"""Orders in a player's own words: read into an orders file, and printed back as plain lines.

`forms` holds the wording of every verb. `vocabulary` and `draft` give the reader a campaign's names
and an empire's orders so far, and `meanings` makes entries of the slots that it fills. `posts`
sorts a thread, and `order_sets` makes one set of an empire's posts. Start at `receipts`.
"""
