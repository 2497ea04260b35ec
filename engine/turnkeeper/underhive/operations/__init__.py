"""What an arbitrator does with a campaign. Each takes a folder, and writes nothing itself."""
