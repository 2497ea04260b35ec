captives:
  rusk: {name: Rusk, gang: vipers, holder: saints, since: 2026-12-16}
  flit: {name: Flit, gang: moths, holder: brood, since: 2026-12-18}
