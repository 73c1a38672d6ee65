version: 1
title: Send out the scouts
track: first-steps
teaches: [goroutines, channels]
statement: |
  `go` starts a call as a **goroutine**, which runs beside the rest of the program. It
  hands back a value through a **channel**, on which each side waits for the other.
  Use that, since two goroutines may not change one variable at the same time.

      Python                                      Go
      q = Queue()                                 ch := make(chan int)
      Thread(target=lambda: q.put(f())).start()   go func() { ch <- f() }()
      n = q.get()                                 n := <-ch
      for _ in xs: ...                            for range xs { ... }

  Each of 0 to 5 scouts is a function that takes a second, and returns the 0 to 9
  pirate ships that it saw. Call each once, all at the same time, and return the sum.
  The test `ScoutTheSea` returns your sum, and the seconds that you took.
reference: |
  func SendScouts(scouts []func() int) int {
  	reports := make(chan int)
  	for _, scout := range scouts {
  		go func() { reports <- scout() }()
  	}
  	ships := 0
  	for range scouts {
  		ships += <-reports
  	}
  	return ships
  }
driver: |
  import (
  	"sync/atomic"
  	"time"
  )

  func ScoutTheSea(seen []int) (ships, seconds int) {
  	var scouts []func() int
  	for _, n := range seen {
  		var sent atomic.Bool
  		scouts = append(scouts, func() int {
  			if sent.Swap(true) {
  				panic("a scout was called twice")
  			}
  			time.Sleep(time.Second)
  			return n
  		})
  	}
  	start := time.Now()
  	ships = SendScouts(scouts)
  	return ships, int(time.Since(start) / time.Second)
  }
inputs:
  seen: {len: 0..5, each: 0..9}
examples:
  - {args: [[2, 0, 5]], want: [7, 1], note: three scouts in one second}
  - {args: [[]], want: [0, 0]}
tests:
  - {name: any scouts, points: 10, count: 30, cases: [{args: [[4]]}, {args: [[1, 2, 3, 4, 5]]}]}
hints:
  - "Make one channel. In a loop, start a goroutine for each scout, which calls it and sends the result on the channel."
  - "`<-ch` waits until a value comes. So start all the goroutines in one loop, and receive in a second loop, once for each scout."
  - "The first loop does `go func() { ch <- scout() }()`. The second is `for range scouts { ships += <-ch }`."
mistakes:
  - says: The sum is right, but the scouts go one after another. Start a goroutine for every scout in one loop, and only then wait for their results, in a second loop.
    code: |
      func SendScouts(scouts []func() int) int {
      	ships := 0
      	for _, scout := range scouts {
      		ships += scout()
      	}
      	return ships
      }
  - says: A send waits until another goroutine receives, so it needs a goroutine of its own. Write "go func() { ch <- scout() }()".
    code: |
      func SendScouts(scouts []func() int) int {
      	ch := make(chan int)
      	for _, scout := range scouts {
      		ch <- scout()
      	}
      	ships := 0
      	for range scouts {
      		ships += <-ch
      	}
      	return ships
      }
  - says: Two goroutines may not use the sum at the same time. Have each send its number with "ch <- scout()", and add them up outside the goroutines with "ships += <-ch", which waits.
    code: |
      func SendScouts(scouts []func() int) int {
      	ships := 0
      	for _, scout := range scouts {
      		go func() { ships += scout() }()
      	}
      	return ships
      }
  - says: Ranging over the channel waits for more, even when every scout has reported. Receive once for each scout, with "for range scouts { ships += <-ch }".
    code: |
      func SendScouts(scouts []func() int) int {
      	ch := make(chan int)
      	for _, scout := range scouts {
      		go func() { ch <- scout() }()
      	}
      	ships := 0
      	for n := range ch {
      		ships += n
      	}
      	return ships
      }
  - says: Only one report is received. Each "<-ch" takes one value, so put it in a loop, "for range scouts".
    code: |
      func SendScouts(scouts []func() int) int {
      	ch := make(chan int)
      	for _, scout := range scouts {
      		go func() { ch <- scout() }()
      	}
      	return <-ch
      }
  - says: The scouts are sent, but no report is received. After that loop, write "for range scouts { ships += <-ch }".
    code: |
      func SendScouts(scouts []func() int) int {
      	ch := make(chan int)
      	for _, scout := range scouts {
      		go func() { ch <- scout() }()
      	}
      	return 0
      }
