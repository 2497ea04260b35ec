"""What a resolved turn leaves behind: its record, its dice key, and how its files differ."""
