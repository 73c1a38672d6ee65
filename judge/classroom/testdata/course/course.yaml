title: Go 101
levels: [total, double, larger]
weights: {total: 1, double: 2, larger: 7}
assignments:
  - {name: hw1, levels: [total, double], due: 2026-10-24 23:59 Europe/Paris}
  - {name: hw2, levels: [larger], due: 2026-11-01 12:00 UTC}
