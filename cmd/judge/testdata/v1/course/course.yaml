version: 1
title: Version 1
levels: [total, factor, add, stack, corner, gems-power]
weights: {total: 2}
assignments:
  - {name: week1, levels: [total, factor, add], due: 2030-10-01 23:59 Europe/Paris}
  - {name: week2, levels: [stack, corner, gems-power]}
