version: 1
title: Pay the shipwright
track: first-steps
teaches: [errors, import]
statement: |
  Go has no exceptions. A function that can fail returns an `error` last: `nil`
  if all went well. To use a package, import it just below `package solution`.

      Python                            Go
      import math                       import "errors"   // has errors.New
                                        import "strconv"  // has strconv.Atoi
      try: n = int(text)                n, err := strconv.Atoi(text)
      except ValueError: raise          if err != nil { return 0, err }
      raise ValueError("too big")       return 0, errors.New("too big")
      return n                          return n, nil

  Pay the `price` on a tag, and return the `gold` left. Return 0 and any error if the
  tag is no whole number, or you have too little. Numbers are from 0 to 200.
starter: |
  package solution

  // Your imports go here. Go refuses one that you do not use.
  // With import "fmt", fmt.Println(gold) prints, and a failure shows what was printed.

  func PayShipwright(gold int, price string) (int, error) {
  	panic("not written yet") // Replace this line with your code.
  }
reference: |
  import (
  	"errors"
  	"strconv"
  )

  func PayShipwright(gold int, price string) (int, error) {
  	cost, err := strconv.Atoi(price)
  	if err != nil {
  		return 0, err
  	}
  	if cost > gold {
  		return 0, errors.New("not enough gold")
  	}
  	return gold - cost, nil
  }
generate: |
  import "strconv"

  func Generate(draw func(lo, hi int) int) (int, string) {
  	gold := draw(0, 200)
  	switch draw(0, 4) {
  	case 3:
  		return gold, strconv.Itoa(min(200, gold+draw(0, 1)))
  	case 4:
  		unreadable := []string{"ten", "", "free", "4.5", "12 gold", "3x"}
  		return gold, unreadable[draw(0, len(unreadable)-1)]
  	}
  	return gold, strconv.Itoa(draw(0, 200))
  }
examples:
  - {args: [50, "30"], want: [20, nil]}
  - {args: [50, ten], want: [0, error]}
tests:
  - name: any tag
    points: 10
    count: 100
    cases: [{args: [30, "30"]}, {args: [30, "31"]}, {args: [30, "0"]}, {args: [30, "4.5"]}, {args: [30, ""]}]
hints:
  - "`strconv.Atoi` turns text into an `int`, and gives an error if it cannot. Test that error before you use the number."
  - "There are three ways out: with the error from `Atoi`, with a new error of your own, and with the gold that is left and `nil`. The two `import` lines go above `func`."
  - "Write `cost, err := strconv.Atoi(price)`, and return `0, err` if `err != nil`. Return `0, errors.New(\"not enough gold\")` if `cost > gold`. End with `return gold - cost, nil`."
mistakes:
  - says: A tag that is not a number counts as a price of 0. Nothing is raised in Go, so test the error from Atoi, and return it if it is not nil.
    code: |
      import (
      	"errors"
      	"strconv"
      )

      func PayShipwright(gold int, price string) (int, error) {
      	cost, _ := strconv.Atoi(price)
      	if cost > gold {
      		return 0, errors.New("not enough gold")
      	}
      	return gold - cost, nil
      }
  - says: You cannot pay more than you have. Then return 0 and an error that you make with errors.New.
    code: |
      import "strconv"

      func PayShipwright(gold int, price string) (int, error) {
      	cost, err := strconv.Atoi(price)
      	if err != nil {
      		return 0, err
      	}
      	return gold - cost, nil
      }
  - says: When there is too little gold, the error that you return is nil, which means success. Atoi's error is nil by then, so make one with errors.New.
    code: |
      import "strconv"

      func PayShipwright(gold int, price string) (int, error) {
      	cost, err := strconv.Atoi(price)
      	if err != nil || cost > gold {
      		return 0, err
      	}
      	return gold - cost, nil
      }
  - says: Exactly enough gold is enough. That leaves 0, and the error is nil.
    code: |
      import (
      	"errors"
      	"strconv"
      )

      func PayShipwright(gold int, price string) (int, error) {
      	cost, err := strconv.Atoi(price)
      	if err != nil || cost >= gold {
      		return 0, errors.New("no sale")
      	}
      	return gold - cost, nil
      }
