kind: program
statement: Read two numbers, and print their sum.
reference: |
  import "fmt"

  func main() {
      var a, b float64
      fmt.Scan(&a, &b)
      fmt.Println(a + b)
  }
tolerance: 1e-6
tests: [{name: sums, points: 2, cases: [{stdin: "2 3\n", stdout: "5\n"}, {stdin: "0.1 0.2\n"}]}]
