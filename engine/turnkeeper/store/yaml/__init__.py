"""YAML text: parsing with positions, repairs, and edits that keep a file as it was written."""
