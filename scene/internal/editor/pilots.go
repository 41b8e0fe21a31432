package editor

import (
	"context"
	"fmt"
	"sync/atomic"

	"carom/internal/workshop"
	"carom/levels"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
)

// survey is one that is under way, or else the last one.
type survey struct {
	// cancel is nil once it has ended.
	cancel  context.CancelFunc
	done    chan func()
	percent *atomic.Int32
	shown   int32

	proposal *workshop.Proposal
	// revision is that of the level that was played.
	revision int
}

func (e *Editor) toggleSurvey() {
	e.tab, e.showLevel = pilotsTab, true
	if e.survey.cancel != nil {
		e.StopSurvey()
		return
	}
	if e.workshop == nil || !e.playable() {
		return
	}
	play, err := e.workshop.Survey(*e.Level())
	if e.failed(err) {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	s := survey{cancel: cancel, done: make(chan func(), 1), percent: &atomic.Int32{}, revision: e.doc.Revision()}
	e.survey = s
	go func() {
		proposal, err := play(ctx, func(share float64) { s.percent.Store(int32(100 * share)) })
		s.done <- func() {
			if !e.failed(err) {
				e.survey.proposal = &proposal
				e.say("The pilots have finished. Their figures are under Pilots.")
			}
		}
	}()
}

// StopSurvey ends the pilots' games, if they are playing.
func (e *Editor) StopSurvey() {
	if s := &e.survey; s.cancel != nil {
		s.cancel()
		s.cancel, s.done, e.stale = nil, nil, true
	}
}

func (e *Editor) followSurvey() {
	s := &e.survey
	select {
	case report := <-s.done:
		e.StopSurvey()
		report()
	default:
		if s.cancel != nil && s.percent.Load() != s.shown {
			s.shown, e.stale = s.percent.Load(), true
		}
	}
}

func (e *Editor) drawPilots(body *canvas.Rect) {
	p, s := &e.c.Palette, &e.survey
	e.caption(body, "PILOTS")
	e.note(body, "Two pilots that play like people try the level many times.", p.Muted)
	button, label := e.Pad(e.CutTop(body, 34), 0, 3), "Let them try  F8"
	if s.cancel != nil {
		label = fmt.Sprintf("Playing: %d%%  ·  Stop", s.shown)
	}
	e.button(button, label, false, surveyCommand.tip(), e.runner(surveyCommand, true))
	if s.cancel != nil {
		bar := e.CutBottom(&button, 3)
		bar.W *= float64(s.shown) / 100
		e.c.Fill(bar, e.u, p.Accent)
	}
	if s.proposal != nil {
		e.drawProposal(body, s.proposal)
	}
	e.caption(body, "GOALS")
	level := e.derive().properties
	e.drawProperty(body, level.Field("par"))
	e.drawProperty(body, level.Field("medals"))
}

func (e *Editor) drawProposal(body *canvas.Rect, offer *workshop.Proposal) {
	p := &e.c.Palette
	column := func(name string, f workshop.Figures) [5]string {
		return [...]string{name, fmt.Sprintf("%d of %d", f.Cleared, f.Games), fmt.Sprintf("%.0f s", f.Seconds), fmt.Sprintf("%.1f", f.LivesLost), fmt.Sprintf("%.0f", f.Score)}
	}
	table := e.CutTop(body, 5*21)
	for x, texts := range [...][5]string{{"", "Cleared", "Median time", "Lives lost", "Mean score"}, column("Novice", offer.Novice), column("Skilled", offer.Skilled)} {
		for y, text := range texts {
			style := e.text(12.5, p.Muted)
			if x > 0 && y > 0 {
				style = e.bold(13, p.Text)
			}
			if x > 0 {
				style = flushRight(style)
			}
			e.Write(layout.Cell(table, 3, len(texts), 3*y+x), text, style)
		}
	}
	if e.CutTop(body, 6); e.survey.revision != e.doc.Revision() {
		e.note(body, "The level has changed since.", p.Warning)
	}
	if offer.Par == 0 {
		e.note(body, "The skilled pilot failed too often to propose goals from. Watch (F6) may show why.", p.Warning)
		return
	}
	m := offer.Medals
	e.note(body, fmt.Sprintf("They propose a par of %g s, and medals at %d, %d and %d.", offer.Par, m.Bronze, m.Silver, m.Gold), p.Text)
	var use func()
	if e.Level().Par != offer.Par || e.Level().Medals != m {
		use = func() {
			fresh := e.survey.revision == e.doc.Revision()
			if e.change(func(l *levels.Level) { l.Par, l.Medals = offer.Par, m })(); fresh {
				e.survey.revision = e.doc.Revision()
			}
		}
	}
	e.button(e.Pad(e.CutTop(body, 34), 0, 3), "Use these goals", use != nil, "Sets the level's par and medals.", use)
}
