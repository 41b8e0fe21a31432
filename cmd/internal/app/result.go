//go:build cgo || js

package app

import (
	"fmt"
	"math"

	"carom/cmd/internal/career"
	"carom/cmd/internal/store"
	"carom/ecs/frame"
	"carom/scene"
)

var goalWords = map[career.Goal]string{career.Clear: "Cleared", career.UnderPar: "Under par", career.NoLifeLost: "No life lost"}

// result says how the level that has just been cleared went.
func (p *play) result() scene.Page {
	f, level := &p.frame, &p.run.Course.Levels[p.frame.Level.Index]
	page := &scene.ResultPage{
		Heading: "Table cleared", Title: f.Level.Title, Points: f.Tally.Points,
		Figures: []scene.ResultLine{p.timeLine(), p.breakLine(), p.bestLine()},
		Next:    scene.Item{Label: "Next table", Do: p.nextPage}, Again: p.sender(frame.PlayAgain),
	}
	if level.Boss != "" {
		page.Heading = "Boss beaten"
	}
	if f.Phase.Finished() {
		page.Next.Label = "Finish"
	}
	for i, medal := range career.MedalsFor(level, f.Tally, f.Level.Par) {
		if page.Medals[i] = (scene.Medal{Goal: goalWords[medal.Goal], Won: medal.Won}); medal.Goal == career.Score {
			page.Medals[i].Goal = grouped(medal.Points)
		}
	}
	for _, bonus := range f.Bonuses {
		line := scene.ResultLine{Label: bonus.Kind.Title(), Value: "+" + grouped(bonus.Points)}
		if bonus.Count > 1 {
			line.Remark = fmt.Sprint("× ", bonus.Count)
		}
		page.Bonuses = append(page.Bonuses, line)
	}
	return page
}

func (p *play) timeLine() scene.ResultLine {
	seconds, par := p.frame.Tally.Seconds(), p.frame.Level.Par
	line := scene.ResultLine{Label: "Time", Value: minutes(seconds), Remark: "Par is " + minutes(math.Ceil(par)), Beaten: seconds < par}
	if line.Beaten {
		line.Remark = "Beats par of " + minutes(math.Ceil(par))
	}
	return line
}

func (p *play) breakLine() scene.ResultLine {
	now := p.frame.Tally.BestBreak
	line := scene.ResultLine{Label: "Best break", Value: grouped(now)}
	if before := p.run.BestBefore; before != nil && before.Break > 0 && p.setsRecords() {
		if line.Remark, line.Beaten = "Your best is "+grouped(before.Break), now > before.Break; line.Beaten {
			line.Remark = "Beats your " + grouped(before.Break)
		}
	}
	return line
}

func (p *play) bestLine() scene.ResultLine {
	now, before := p.frame.Tally.Points, p.run.BestBefore
	line := scene.ResultLine{Label: "Personal best", Value: grouped(now), Beaten: true}
	switch {
	case !p.setsRecords():
		line.Value, line.Remark, line.Beaten = "–", "Not kept", false
	case before == nil:
		line.Remark = "First clear"
	case now > before.Points:
		line.Remark = "New, by " + grouped(now-before.Points)
	case now == before.Points:
		line.Remark = "Equalled"
	default:
		line.Value, line.Remark, line.Beaten = grouped(before.Points), grouped(before.Points-now)+" short", false
	}
	return line
}

func (p *play) setsRecords() bool { return p.run.Unranked(&p.frame) == "" }

func (p *play) chapterOpening(chapter career.Chapter) scene.Page {
	return &scene.InterludePage{Caption: fmt.Sprint("Chapter ", chapter.Number), Title: chapter.Title, Words: chapter.Opening, Done: p.nextPage}
}

// chapterClosing looks back on a chapter. The last one's is the ending, which looks back on the whole pack.
func (p *play) chapterClosing(chapter career.Chapter) scene.Page {
	page := &scene.InterludePage{Caption: fmt.Sprintf("Chapter %d complete", chapter.Number), Title: chapter.Title, Words: chapter.Closing, Done: p.nextPage}
	played := p.run.Course.InPack[chapter.First:chapter.End]
	if page.Last = p.frame.Phase.Finished(); page.Last {
		page.Caption, page.Title, played = "You have come to the end of", p.run.Pack.Name, p.run.Course.InPack
	}
	all := cardsOf(p.run.Pack, p.app.career.Best(p.run.Pack))
	for _, index := range played {
		page.Cards = append(page.Cards, all[index])
	}
	page.Summary = points(p.frame.Score) + "  ·  " + medalsWon(page.Cards)
	return page
}

// cardsOf returns a card for each of a pack's levels.
func cardsOf(pack *career.Pack, best []*store.Best) []scene.LevelCard {
	cards := make([]scene.LevelCard, len(pack.Levels))
	for i, result := range best {
		if cards[i].Level = &pack.Levels[i]; result != nil {
			cards[i].Best, cards[i].Medals = grouped(result.Points)+"  ·  "+minutes(result.Seconds), result.Medals
		}
	}
	return cards
}

func medalsWon(cards []scene.LevelCard) string {
	won := 0
	for _, card := range cards {
		won += card.Medals
	}
	return fmt.Sprintf("%d of %d medals", won, career.MedalsPerLevel*len(cards))
}
