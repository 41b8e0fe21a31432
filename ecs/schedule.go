package ecs

import (
	"path"
	"reflect"
	"runtime"
	"strings"
	"time"
)

// System is one rule, run once a tick.
type System func()

// Builder makes a [System]. It fetches the queries, resources, readers and writers that the system closes over.
type Builder func(*World) System

// Set is a named group of systems that run in order.
type Set struct {
	name     string
	builders []Builder
	when     func() bool
}

// NewSet returns a set of systems.
func NewSet(name string, builders ...Builder) Set { return Set{name: name, builders: builders} }

// When returns the set with a condition, asked each time the set's turn comes.
// While the set sits out, messages wait for its readers.
func (s Set) When(condition func() bool) Set {
	s.when = condition
	return s
}

// Schedule runs sets of systems in a fixed order.
type Schedule struct {
	stages  []stage
	timings []Timing
	clock   func() time.Duration
}

type stage struct {
	when    func() bool
	systems []System
	first   int // the first system's place in timings
}

// Timing is how long a system has lately taken to run.
type Timing struct {
	Set, System string
	Mean        time.Duration
}

// NewSchedule builds the systems of each set.
func NewSchedule(w *World, sets ...Set) *Schedule {
	s := &Schedule{}
	for _, set := range sets {
		built := stage{when: set.when, first: len(s.timings)}
		for _, build := range set.builders {
			built.systems = append(built.systems, build(w))
			s.timings = append(s.timings, Timing{Set: set.name, System: nameOf(build)})
		}
		s.stages = append(s.stages, built)
	}
	return s
}

// Run runs each set once.
func (s *Schedule) Run() {
	for _, stage := range s.stages {
		if stage.when != nil && !stage.when() {
			continue
		}
		for i, system := range stage.systems {
			if s.clock == nil {
				system()
			} else {
				s.runTimed(system, &s.timings[stage.first+i])
			}
		}
	}
}

// TimeWith has each system timed by clock from now on. Nil stops the timing.
func (s *Schedule) TimeWith(clock func() time.Duration) { s.clock = clock }

// Timings returns one entry for each system, in order. The slice belongs to the schedule.
func (s *Schedule) Timings() []Timing { return s.timings }

func (s *Schedule) runTimed(system System, timing *Timing) {
	const runsAveraged = 16
	start := s.clock()
	system()
	timing.Mean += (s.clock() - start - timing.Mean) / runsAveraged
}

// nameOf returns a function's name without its package.
func nameOf(build Builder) string {
	_, name, _ := strings.Cut(path.Base(runtime.FuncForPC(reflect.ValueOf(build).Pointer()).Name()), ".")
	return name
}
