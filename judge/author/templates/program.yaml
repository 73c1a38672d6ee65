# A program level: standard input to standard output. Its id is the name of this
# file. Line ends and spaces at the ends of lines do not count in the output.
version: 1
title: Words on each line
kind: program
teaches: [input, strings]

# Markdown. The examples are added below it.
statement: |
  Read lines until the input ends. For each one, print how many words it has.

  Words are separated by one or more spaces. An empty line has 0 words.

# A right answer, with a main function. It makes the output of every case.
reference: |
  import (
      "bufio"
      "fmt"
      "os"
      "strings"
  )

  func main() {
      lines := bufio.NewScanner(os.Stdin)
      for lines.Scan() {
          fmt.Println(len(strings.Fields(lines.Text())))
      }
  }

# Random text from these characters. For input with a structure, such as a count
# and then that many numbers, write a generator in its place:
#
#   generate: |
#     import "fmt"
#
#     func Generate(draw func(lo, hi int) int) string {
#         return fmt.Sprintln(draw(1, 9), draw(1, 9))
#     }
inputs:
  stdin: {len: 0..40, chars: "ab \n"}

# Shown in the statement, and always run. A stdout is checked against the reference.
examples:
  - {stdin: "to be\nor not to be\n", stdout: "2\n4\n"}
  - {stdin: "far   apart\n\n", stdout: "2\n0\n", note: Spaces may be repeated.}

# `judge hint` gives them one at a time.
hints:
  - A bufio.Scanner reads one line at a time.
  - Have a look at strings.Fields.

# Wrong answers that you expect. A student whose answers match one is told what it says.
mistakes:
  - says: Two spaces in a row have no word between them.
    code: |
      import (
          "bufio"
          "fmt"
          "os"
          "strings"
      )

      func main() {
          lines := bufio.NewScanner(os.Stdin)
          for lines.Scan() {
              fmt.Println(len(strings.Split(lines.Text(), " ")))
          }
      }
