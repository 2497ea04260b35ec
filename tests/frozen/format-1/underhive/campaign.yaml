format: 1
game: underhive
name: Drain
starts: 2026-01-05
week: 5
event: holy-day
seed: drain
