package headless

import (
	"context"
	"runtime"
	"sync"
)

// OnAllCores runs the jobs from 0 to count-1, and starts no more once the context ends. It returns the error of the
// lowest job that failed. If a job panics, so does OnAllCores, where its caller can recover.
func OnAllCores(ctx context.Context, count int, job func(i int) error) error {
	errs, panics := make([]error, count), make([]any, count)
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	var running sync.WaitGroup
	for i := 0; i < count && ctx.Err() == nil; i++ {
		cores <- struct{}{}
		running.Go(func() {
			defer func() {
				panics[i] = recover()
				<-cores
			}()
			errs[i] = job(i)
		})
	}
	running.Wait()
	for _, cause := range panics {
		if cause != nil {
			panic(cause)
		}
	}
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}
