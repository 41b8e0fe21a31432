//go:build cgo || js

package app

import (
	"time"

	"carom/ecs/frame"
	"carom/scene"
)

// stage is what stands over a game. This file alone decides it.
type stage uint8

const (
	inPlay stage = iota
	inPause
	// betweenLevels is a result, or the opening or closing of a chapter.
	betweenLevels
	// atEnd is the game-over or victory overlay.
	atEnd
)

// flow is the order of the pages that open over a game unasked:
//
//	a clear ─► result ─► the chapter's closing, or the ending ─► victory
//	             │                  └─► fade ─► the next chapter's opening ─► play
//	             └─► Again
type flow struct {
	stage stage
	// queue has the pages that are to show between levels, in order. shown is how long the first has.
	queue []scene.Page
	shown time.Duration
	// ending counts the ticks since the game was lost or won.
	ending int
	// arriving is the index of the level that the player is on the way to, until its opening has been read, or else nowhere.
	// Only that level opens its chapter, however often it starts meanwhile.
	arriving int
}

const nowhere = -1

const (
	// endingTicks delays the buttons, so that the debris settles and a late click presses none.
	endingTicks = frame.TicksPerSecond
	// pageTime is how long a page between levels shows in a pilot's game, and how long the table under any goes on moving.
	pageTime = 4 * time.Second
)

// overlaid reports whether a page takes the player's input.
func (p *play) overlaid() bool { return p.stage != inPlay }

// follow takes in the game's new Frame.
func (p *play) follow() {
	index, requeued := p.frame.Level.Index, false
	for i := range p.frame.Events {
		switch p.frame.Events[i].Kind {
		case frame.LevelStarted:
			if chapter := p.run.Course.Chapter(index); index == p.arriving && chapter.Number > 0 && chapter.First == index {
				p.queue, requeued = []scene.Page{p.chapterOpening(chapter)}, true
			} else {
				p.queue, p.arriving = nil, nowhere
			}
		case frame.LevelCleared:
			chapter := p.run.Course.Chapter(index)
			if p.queue, p.arriving = []scene.Page{p.result()}, index+1; chapter.End == index+1 && !p.run.Course.Extra {
				p.queue = append(p.queue, p.chapterClosing(chapter))
			}
		case frame.GameLost, frame.GameWon:
			p.app.window.IgnoreServes()
		default:
		}
	}
	if p.ending++; !p.frame.Phase.Finished() {
		p.ending = 0
	}
	if p.stageDue() != p.stage || requeued {
		p.showOverlay()
	}
}

func (p *play) stageDue() stage {
	switch f := &p.frame; {
	case f.Phase == frame.Paused:
		return inPause
	case f.Phase == frame.LevelChange && f.Dim == 0, f.Phase.Finished() && p.ending <= endingTicks: // the last bricks are still falling
		return inPlay
	case len(p.queue) > 0:
		return betweenLevels
	case f.Phase.Finished():
		return atEnd
	}
	return inPlay
}

// showOverlay opens the page that is due, in place of any others.
func (p *play) showOverlay() {
	window := p.app.window
	window.ClosePages()
	switch p.stage, p.shown = p.stageDue(), 0; p.stage {
	case inPause:
		window.OpenPage(p.pauseOverlay())
	case betweenLevels:
		window.OpenPage(p.queue[0])
	case atEnd:
		window.OpenPage(p.endOverlay(true))
	case inPlay:
	}
}

// nextPage leaves the page that shows between levels.
func (p *play) nextPage() {
	if p.queue = p.queue[1:]; p.arriving == p.frame.Level.Index {
		p.arriving = nowhere
	}
	if p.showOverlay(); p.stage == atEnd {
		p.app.window.IgnoreServes()
	}
}

// updateBetween lets time pass under a page between levels. A chapter's first table runs on, unserved, while the
// chapter opens. A cleared one stands still but for its debris. It reports whether anything is in motion.
func (p *play) updateBetween(elapsed time.Duration) (moving bool) {
	if p.app.window.Page() != p.queue[0] { // a question is open over it
		return false
	}
	if p.shown += min(elapsed, longestWait); p.pilot != nil && p.shown > pageTime {
		p.nextPage()
		return true
	}
	cleared := p.frame.Outcome == frame.Cleared
	if cleared && p.shown > pageTime {
		return false
	}
	for due := p.clock.advance(elapsed, 1); due > 0; due-- {
		if cleared {
			p.frame.Events = p.frame.Events[:0]
			p.app.window.Observe(&p.frame)
		} else if p.step(frame.Input{}); p.frame.Phase != frame.Serving { // a table that clears itself
			p.showOverlay()
			break
		}
	}
	return true
}

// hold stops the game under its overlay, for a question to open over that.
func (p *play) hold() {
	p.ending = max(p.ending, endingTicks)
	p.pause()
}
