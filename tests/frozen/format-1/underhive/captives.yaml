captives:
  second: {name: Second, gang: vale, holder: заря, since: 2026-01-27}
