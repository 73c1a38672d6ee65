module example.com/habits

go 1.23

require example.com/twice v1.0.0
