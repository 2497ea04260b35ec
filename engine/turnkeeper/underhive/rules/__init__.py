"""The rules as typed data, read from `data/` and a campaign's `rules.yaml`."""
