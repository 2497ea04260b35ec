"""Orders in a player's own words: read into an orders file, and printed back as plain lines.

`glossary` finds the known things in a line, `sentences` cuts it into clauses, and `frames` gathers
the clauses around each order. A verb's module claims what it understands, `stances` judges whether
the order is meant, and `findings` makes a question of whatever is left. Start at `receipts`.
"""
