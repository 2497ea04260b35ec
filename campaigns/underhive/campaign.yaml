format: 1
game: underhive
name: Sump Gate
language: en
starts: 2026-10-05
week: 12
seed: sump-gate
event: holy-day
settings:
  withdrawal: each
  events: vary
  slopper: upkeep
