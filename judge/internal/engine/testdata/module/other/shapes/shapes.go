package shapes

type Square struct{ Side int }
