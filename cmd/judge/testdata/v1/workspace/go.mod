module solutions

go 1.26
