package menu

import (
	"carom/levels"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
)

// Help explains the game and its scoring, the controls as they are bound, every brick and pickup, and the bricks that move.
type Help struct{ tab int }

// Name implements [Page].
func (*Help) Name() string { return "Help" }

var helpTabs = []string{"How to play", "Scoring", "Controls", "Bricks", "Pickups", "Bodies"}

func (h *Help) draw(m *Menu) {
	body, _ := m.sheet(sheet{heading: h.Name(), width: 900, height: 690})
	m.startHere()
	m.tabs(&body, helpTabs, &h.tab)
	m.CutTop(&body, m.size(14, 6))
	[...]func(*Menu, canvas.Rect){
		func(m *Menu, r canvas.Rect) { m.lessons(r, playLessons) }, func(m *Menu, r canvas.Rect) { m.lessons(r, scoringLessons) },
		(*Menu).controlsTable, (*Menu).brickGallery, (*Menu).pickupGallery, (*Menu).featureGallery,
	}[h.tab](m, body)
}

// lesson is a picture and a few words. The picture is 10 by 6, y down.
type lesson struct {
	heading, text string
	paddle        [2]canvas.Point
	// path is the ball's, and sweep the paddle's, if it has one.
	path, sweep []canvas.Point
	// brick is what stands in a row at the top. With none, the medals do.
	brick levels.Brick
}

var playLessons = []lesson{
	{
		"Break every brick", "Keep the ball out of the drain at the bottom. Losing your last ball costs a life.",
		[2]canvas.Point{{X: 3, Y: 5.2}, {X: 5, Y: 5.2}}, []canvas.Point{{X: 1.6, Y: 2}, {X: 4, Y: 4.8}, {X: 6.3, Y: 2.1}}, nil, levels.Plain,
	},
	{
		"Go anywhere", "The paddle roams the whole table. Meet the ball early, but keep off spikes and skulls.",
		[2]canvas.Point{{X: 5, Y: 3.4}, {X: 7, Y: 3.4}}, []canvas.Point{{X: 8.6, Y: 0.8}, {X: 6.9, Y: 2.4}},
		[]canvas.Point{{X: 1.5, Y: 5.3}, {X: 4.6, Y: 3.9}}, 91,
	},
	{
		"Tilt to aim", "A tilted paddle turns the bounce. To aim a serve, move the paddle instead: the ball flies straight away from it.",
		[2]canvas.Point{{X: 2.1, Y: 4.6}, {X: 3.9, Y: 5.4}}, []canvas.Point{{X: 3.1, Y: 2}, {X: 3.1, Y: 4.6}, {X: 6.4, Y: 2.1}}, nil, 12,
	},
	{
		"Put english on it", "Sweep the paddle sideways as it strikes, and the ball leaves that way, spinning.",
		[2]canvas.Point{{X: 3.6, Y: 5.2}, {X: 5.6, Y: 5.2}}, []canvas.Point{{X: 4.6, Y: 2}, {X: 4.6, Y: 4.8}, {X: 7.6, Y: 2.2}},
		[]canvas.Point{{X: 0.9, Y: 5.2}, {X: 3, Y: 5.2}}, 27,
	},
}

var scoringLessons = []lesson{
	{
		"Build a break", "On the Tour, hits in a row multiply your points. A lost ball ends the break, and so does a shot that hits no brick.",
		[2]canvas.Point{{X: 2.4, Y: 5.2}, {X: 4.4, Y: 5.2}},
		[]canvas.Point{{X: 1, Y: 4.2}, {X: 2.3, Y: 1.8}, {X: 3.4, Y: 4.8}, {X: 5.6, Y: 1.8}, {X: 6.6, Y: 3.2}}, nil, levels.Plain,
	},
	{
		"Play off the cushion", "A bank shot earns a bonus. So does a cannon, which knocks one brick into another, and a pot.",
		[2]canvas.Point{{X: 4.6, Y: 5.2}, {X: 6.6, Y: 5.2}}, []canvas.Point{{X: 5.9, Y: 4.8}, {X: 9.8, Y: 3.1}, {X: 7.9, Y: 2.1}}, nil, 12,
	},
	{
		"Curve it", "Spin bends the flight: blue to the left, orange to the right. A brick hit on the curve earns a bonus.",
		[2]canvas.Point{{X: 1.6, Y: 5.2}, {X: 3.6, Y: 5.2}},
		[]canvas.Point{{X: 2.8, Y: 4.8}, {X: 4.8, Y: 4.5}, {X: 6.3, Y: 3.9}, {X: 7.3, Y: 3.1}, {X: 7.7, Y: 2.1}}, nil, 27,
	},
	{
		"Finish fast, and whole", "Trick shots earn their bonuses only until par. Beating par pays, and so does losing no life. Levels shows the medals that you win.",
		[2]canvas.Point{{X: 4, Y: 5.2}, {X: 6, Y: 5.2}}, []canvas.Point{{X: 5, Y: 4.8}, {X: 5, Y: 2.4}}, nil, levels.Empty,
	},
}

func (m *Menu) lessons(body canvas.Rect, lessons []lesson) {
	m.scrollingGrid(body, len(lessons), 1, m.entryHeight(), func(i int, cell canvas.Rect) {
		l, r := &lessons[i], m.Pad(cell, m.size(8, 0), 5)
		width := min(r.H*10/6, 0.36*r.W)
		m.sketch(m.CutLeft(&r, width/m.u).Fit(10.0/6), l)
		m.CutLeft(&r, m.size(22, 12))
		m.entry(m.Pad(r, 0, 2), l.heading, l.text)
	})
}

func (m *Menu) sketch(r canvas.Rect, l *lesson) {
	scale := r.W / 10
	at := func(p canvas.Point) canvas.Point { return canvas.Pt(r.X, r.Y).Add(p.Scale(scale)) }
	m.c.Gradient(r, 6*m.u, colour.Hex(0x14563c), colour.Hex(0x0d3a29))
	m.c.Stroke(r, 6*m.u, 2*m.Hairline(), m.c.Palette.Rule)
	for i := 0; l.brick == levels.Empty && i < len(metals); i++ {
		m.medal(at(canvas.Pt(3+2*float64(i), 1.1)), 0.8*scale, metals[i])
	}
	for i := 0; l.brick != levels.Empty && i < 4; i++ {
		if l.sweep == nil || l.brick.Kind().Counts() || i < 2 {
			m.c.Brick(canvas.Around(at(canvas.Pt(2.3+1.8*float64(i), 1)), 1.8*scale, 1.35*scale), l.brick, 1)
		}
	}
	for i := 1; i < len(l.path); i++ {
		m.dots(at(l.path[i-1]), at(l.path[i]), 7, 1.2, art.Ivory.Alpha(0.8))
	}
	if l.sweep != nil {
		m.c.Streak(at(l.sweep[0]), at(l.sweep[1]), 0.3*scale, 2*m.u, art.Brass.Alpha(0), art.Brass)
	}
	m.c.Paddle(at(l.paddle[0]), at(l.paddle[1]), 0.25*scale, colour.White, art.Brass)
	m.ball(at(l.path[len(l.path)-1]), 0.33*scale, colour.White)
}
