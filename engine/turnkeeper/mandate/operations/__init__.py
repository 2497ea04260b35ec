"""What a GM does with a campaign. Each takes a folder and gives a result or unwritten changes."""
