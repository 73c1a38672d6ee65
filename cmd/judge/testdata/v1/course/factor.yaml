statement: Return any factor of the even number n that is above 1.
reference: func Factor(n int) int { return 2 }
generate: func Generate(draw func(lo, hi int) int) int { return 2 * draw(1, 50) }
check: func Check(n, got int) bool { return got > 1 && n%got == 0 }
tests: [{name: even, points: 3, count: 5}]
