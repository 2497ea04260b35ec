choice: study
orders:
  - {found: нива, name: Нива, at: J2, pay: 4F 4P 4T}
  - {build: forge, at: M4}
  - {cast: body-and-soul}
