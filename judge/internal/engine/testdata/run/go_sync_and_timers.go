package main

import (
	"fmt"
	"sync"
	"sync/atomic"
	"time"
)

func main() {
	var wg sync.WaitGroup
	var mu sync.RWMutex
	var once sync.Once
	var hits atomic.Int64
	var seen sync.Map
	total := 0
	for i := range 20 {
		wg.Go(func() {
			once.Do(func() { fmt.Println("once") })
			for j := range 500 {
				mu.Lock()
				total += j
				mu.Unlock()
				mu.RLock()
				hits.Add(1)
				mu.RUnlock()
			}
			seen.Store(i%3, true)
		})
	}
	wg.Wait()
	_, ok := seen.Load(2)
	fmt.Println(total, hits.Load(), ok, sync.OnceValue(func() int { return 4 })())

	var spinning atomic.Bool
	go spinning.Store(true)
	for !spinning.Load() {
	}

	cond, ready := sync.NewCond(&sync.Mutex{}), false
	go func() {
		time.Sleep(time.Millisecond)
		cond.L.Lock()
		ready = true
		cond.L.Unlock()
		cond.Broadcast()
	}()
	cond.L.Lock()
	for !ready {
		cond.Wait()
	}

	start, results := time.Now(), make(chan string)
	for _, d := range []time.Duration{90, 10, 50} {
		time.AfterFunc(d*time.Millisecond, func() { results <- fmt.Sprint(int(d)) })
	}
	fmt.Println(<-results, <-results, <-results, time.Since(start) >= 90*time.Millisecond)
	ticker, timer := time.NewTicker(time.Millisecond), time.NewTimer(time.Hour)
	for range 3 {
		select {
		case <-ticker.C:
			fmt.Print("tick ")
		case <-timer.C:
			fmt.Print("late ")
		case s := <-results:
			fmt.Print(s)
		}
	}
	ticker.Stop()
	fmt.Println(timer.Stop(), timer.Stop())

	buffered := make(chan int, 2)
	for i := range 3 {
		select {
		case buffered <- i:
		default:
			fmt.Println("full", len(buffered), cap(buffered))
		}
	}
	close(buffered)
	for v := range buffered {
		fmt.Print(v)
	}
	v, open := <-buffered
	fmt.Println(v, open)
}
