title: Go 101
levels: [total, double, later]
weights: {double: 2}
assignments:
  - {name: week one, levels: [total, double]}
