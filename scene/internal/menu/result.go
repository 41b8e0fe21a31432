package menu

import (
	"math"

	"carom/scene/internal/device/controls"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
	"carom/scene/internal/world/colour"
)

// Result is a board over a level that has just been cleared. One press goes on, and one plays the level again.
type Result struct {
	Heading, Title string
	Points         int
	// Medals are bronze, silver and gold.
	Medals [len(metals)]Medal
	// Figures are the time and the like. Bonuses stand under them.
	Figures, Bonuses []ResultLine
	// Next also answers Esc, the serve button, and a click on no button. Again answers R, and a gamepad's X.
	Next  Item
	Again func()
}

// Medal is one of a level's three.
type Medal struct {
	// Goal is what wins it.
	Goal string
	Won  bool
}

// ResultLine is a figure, with a remark that measures it against something.
type ResultLine struct {
	Label, Remark, Value string
	// Beaten marks a remark that is good news.
	Beaten bool
}

// Name implements [Page].
func (r *Result) Name() string { return r.Heading }

// In seconds: the points count up, and meanwhile the medals land one after another.
const countSeconds, firstMedal, nextMedal, landSeconds = 0.9, 0.3, 0.3, 0.22

func medalTime(index int) float64 { return firstMedal + nextMedal*float64(index) }

func (r *Result) animate(m *Menu, before, now float64) bool {
	for i, medal := range r.Medals {
		if due := medalTime(i) + landSeconds; medal.Won && before < due && due <= now {
			m.host.Play(BronzeWon + Cue(i))
		}
	}
	return before < medalTime(len(r.Medals))+2*landSeconds
}

func (r *Result) take(m *Menu, event platform.Event) bool {
	switch key := event.Key; {
	case event.Kind != platform.Press:
		return false
	case m.continues(event):
		m.choose(r.Next.Do)
	case key == platform.KeyR || key == platform.PadX:
		m.choose(r.Again)
	default:
		return false
	}
	return true
}

// The heights of a result's parts, in units.
const resultHeading, resultPoints, resultMedals, resultFigure, resultBonus, resultButtons = 78, 54, 116, 32, 26, 52

func (r *Result) draw(m *Menu) {
	p, sideways := &m.c.Palette, m.c.Compact() && !m.c.Upright()
	lines := float64(resultFigure*len(r.Figures) + resultBonus*len(r.Bonuses) + 20)
	window, width, height := m.c.Bounds(), 560.0, resultHeading+resultPoints+resultMedals+lines+resultButtons+44
	if sideways {
		width, height = 720, max(resultHeading+resultPoints+resultMedals, lines+resultButtons)+24
	}
	board := m.Centred(min(width, window.W/m.u-12), min(height, window.H/m.u-12))
	m.board(board)
	body := m.Pad(board, m.size(30, 14), m.size(20, 10))

	head := &body
	if sideways {
		head = new(m.CutLeft(&body, 0.44*body.W/m.u))
		m.CutLeft(&body, 14)
	}
	m.Write(m.CutTop(head, 22), r.Heading, m.spaced(smallSize, p.Accent, canvas.Centre))
	m.Write(m.CutTop(head, 38), r.Title, m.bold(m.size(headingSize, labelSize+2), p.Text, canvas.Centre))
	m.divider(m.CutTop(head, resultHeading-60))
	counted := 1 - math.Pow(1-m.progress(0, countSeconds), 3)
	style := canvas.Style{Size: math.Round(m.size(40, 30) * m.u), Font: canvas.Bold, Colour: p.Accent, Align: canvas.Centre}
	m.c.Number(m.CutTop(head, resultPoints).Centre(), "", int(math.Round(counted*float64(r.Points))), " points", style)
	r.drawMedals(m, m.CutTop(head, resultMedals))

	r.drawButtons(m, m.CutBottom(&body, resultButtons))
	m.CutBottom(&body, 8)
	body = m.beginScroll(body)
	for i := range r.Figures {
		row := m.CutTop(&body, resultFigure)
		m.c.Fill(m.Pad(row, 0, 1), 6*m.u, p.Raised.Alpha(0.55))
		m.resultLine(row, &r.Figures[i], m.bold(m.size(bodySize, smallSize), p.Text, canvas.Left))
	}
	m.CutTop(&body, 6)
	for i := range r.Bonuses {
		m.resultLine(m.CutTop(&body, resultBonus), &r.Bonuses[i], m.text(m.size(bodySize-1, smallSize), p.Accent, canvas.Left))
	}
	m.endScroll(body)

	if m.act.back || m.act.outside {
		m.choose(r.Next.Do)
	}
}

func (r *Result) drawMedals(m *Menu, room canvas.Rect) {
	room = canvas.Around(room.Centre(), min(room.W, 420*m.u), room.H)
	for i, medal := range r.Medals {
		cell := layout.Cell(room, len(r.Medals), 1, i)
		radius, at := min(36*m.u, 0.4*cell.W), m.CutTop(&cell, 82).Centre()
		m.emptyMedal(at, radius)
		ink := m.c.Palette.Muted
		if landed := m.progress(medalTime(i), landSeconds); medal.Won && landed > 0 {
			if ring := m.progress(medalTime(i)+landSeconds, 2*landSeconds); ring > 0 && ring < 1 {
				m.c.Ring(at, radius*(1+0.7*ring), 4*m.u*(1-ring), metals[i].Mix(colour.White, 0.4).Alpha(1-ring))
			}
			m.medal(at, radius*(1.7-0.7*landed*landed), metals[i])
			ink = m.c.Palette.Text
		}
		m.Write(m.CutTop(&cell, 22), medal.Goal, m.text(m.size(smallSize+1, smallSize-1), ink, canvas.Centre))
	}
}

func (m *Menu) resultLine(r canvas.Rect, line *ResultLine, style canvas.Style) {
	r = m.Pad(r, m.size(14, 8), 0)
	m.Write(m.CutLeft(&r, 0.36*r.W/m.u), line.Label, style)
	style.Align = canvas.Right
	m.Write(m.CutRight(&r, 0.33*r.W/m.u), line.Value, style)
	remark := m.text(m.size(smallSize+1, smallSize-1), m.c.Palette.Muted, canvas.Left)
	if line.Beaten {
		remark.Colour, remark.Font = m.c.Palette.Good, canvas.Bold
	}
	m.Write(r, line.Remark, remark)
}

func (r *Result) drawButtons(m *Menu, room canvas.Rect) {
	again := m.CutLeft(&room, 0.38*room.W/m.u)
	m.CutLeft(&room, 8)
	keys := [controls.DeviceCount][2]string{controls.Keyboard: {"R", "Space"}, controls.Mouse: {"R", "Click"}, controls.Gamepad: {"X", "A"}}[m.Device]
	m.keyedButton(again, &Item{Label: "Again", Do: r.Again}, keys[0])
	m.startHere()
	m.keyedButton(room, &r.Next, keys[1])
}

// keyedButton is a button that shows the key which works it, where there is room.
func (m *Menu) keyedButton(r canvas.Rect, item *Item, key string) {
	focused, asked := m.widget(r, false)
	ink, _ := m.plate(r, focused)
	if r = m.Pad(r, 10, 0); !m.c.Compact() {
		m.keycap(new(m.CutRight(&r, m.capWidth(key, r)/m.u)), key)
	}
	m.Write(r, item.Label, m.bold(m.size(labelSize, bodySize), ink, canvas.Centre))
	m.do(item, asked)
}
