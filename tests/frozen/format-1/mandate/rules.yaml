technologies:
  T6:
    effects:
      - {type: income, value: 2J, per: city}
