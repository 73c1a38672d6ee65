package bubble

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheClockIsTheBubblesOwn(t *testing.T) {
	for range 2 {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			ticker := time.NewTicker(time.Second)
			ctx, cancel := context.WithTimeout(t.Context(), 1000*time.Hour)
			defer cancel()
			t.Cleanup(func() { t.Log("cleanup", time.Since(start), t.Context().Err()) })
			<-ticker.C
			time.Sleep(time.Second)
			select {
			case now := <-ticker.C:
				t.Log(start.UTC(), now.Sub(start))
			default:
				t.Error("no tick")
			}
			ticker.Stop()
			time.Sleep(1000*time.Hour - 2*time.Second - 1)
			synctest.Wait()
			t.Log(ctx.Err())
			time.Sleep(1)
			synctest.Wait()
			t.Log(ctx.Err())
		})
	}
	t.Run("after", func(t *testing.T) { t.Log(time.Now().Year() > 2000) })
}

func TestWaitOutlastsWhatIsNotDurable(t *testing.T) {
	var mu sync.Mutex
	mu.Lock()
	outside := make(chan int)
	go func() {
		time.Sleep(time.Millisecond)
		mu.Unlock()
		time.Sleep(time.Millisecond)
		outside <- 2
	}()
	synctest.Test(t, func(t *testing.T) {
		got, inside := 0, make(chan int)
		go func() {
			mu.Lock()
			got = <-outside
			got = <-inside
		}()
		synctest.Wait()
		t.Log(got)
		close(inside)
	})
}

func TestSkipInABubble(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { t.Skip("skips") })
	t.Log("goes on")
}

func TestAFailureInABubbleEndsTheTest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { t.Error("fails") })
	t.Log("not reached")
}

func TestFatalInABubble(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { t.Fatal("stops") })
	t.Log("not reached")
}

func TestDeadlocksInABubble(t *testing.T) {
	for _, f := range []func(*testing.T){
		func(*testing.T) { <-make(chan int) },
		func(*testing.T) { go time.Sleep(time.Second) },
	} {
		func() {
			defer func() { t.Log(recover()) }()
			synctest.Test(t, f)
		}()
	}
	defer func() { t.Log(recover()) }()
	synctest.Wait()
}
