package hud

import (
	"cmp"
	"math"

	"carom/ecs/frame"
	"carom/levels"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/glyph"
)

// entry is a line of the legend: a brick, a reward, the mark of a burnable brick, or with none of those a feature.
type entry struct {
	brick      levels.Brick
	custom     *frame.CustomKind
	reward     levels.Pickup
	burnable   bool
	feature    art.Feature
	name, help string
}

// mostEntries is more than any scoreboard has room for.
const mostEntries = 24

// inventory is which bricks and marks a table has.
type inventory struct {
	bricks, rewards [256]bool
	burnable        bool
	features        [len(art.Features)]bool
}

func inventoryOf(f *frame.Frame) (s inventory) {
	add := func(brick frame.Brick) {
		s.bricks[cmp.Or(brick.Custom, brick.Kind)], s.rewards[brick.Reward], s.burnable = true, true, s.burnable || brick.Burnable
	}
	for cell := range levels.Cells() {
		add(f.BrickAt(cell))
	}
	for i := range f.BodyBricks {
		add(f.BodyBricks[i].Brick)
	}
	for i := range f.Bodies {
		switch f.Bodies[i].Motion {
		case levels.Loose:
			s.features[art.LooseBrick] = true
		case levels.Driven:
			s.features[art.DrivenBrick] = true
		case levels.Fixed:
		}
	}
	s.features[art.Pocket], s.features[art.Joint] = len(f.Pockets) > 0, len(f.Joints) > 0
	return s
}

// entries lists what was unusual on the table as the level began, so that the legend does not change during play:
// the bricks of plugins, hazards, what moves, bricks with an effect, and the other bricks. Pickups come last, since each
// is labelled as it falls.
func (p *pen) entries(list []entry) []entry {
	bricks, rewards, burnable := &p.hud.inventory.bricks, &p.hud.inventory.rewards, p.hud.inventory.burnable
	add := func(e entry) {
		if len(list) < cap(list) {
			list = append(list, e)
		}
	}
	addBricks := func(group brickGroup) {
		for brick, there := range bricks {
			if kind := levels.Brick(brick).Kind(); there && groupOf(kind) == group {
				add(entry{brick: kind.Brick, name: kind.Name, help: kind.Help})
			}
		}
	}
	for i := range p.frame.CustomKinds {
		if kind := &p.frame.CustomKinds[i]; bricks[kind.Brick] {
			add(entry{custom: kind, name: kind.Name, help: kind.Help})
		}
	}
	addBricks(hazardBricks)
	for feature, words := range art.Features {
		if p.hud.inventory.features[feature] {
			add(entry{feature: art.Feature(feature), name: words.Name, help: words.Help})
		}
	}
	addBricks(effectBricks)
	addBricks(otherBricks)
	if burnable {
		add(entry{burnable: true, name: "Burnable", help: "Sets its neighbours alight."})
	}
	for reward, there := range rewards {
		if pickup := levels.Pickup(reward); there && pickup != levels.NoPickup {
			add(entry{reward: pickup, name: art.PickupBadge(pickup, p.Accessibility()).Label, help: pickup.Help()})
		}
	}
	return list
}

// brickGroup is a part of the legend.
type brickGroup uint8

const (
	unlistedBricks brickGroup = iota
	hazardBricks
	effectBricks
	otherBricks
)

func groupOf(kind *levels.Kind) brickGroup {
	switch {
	case kind.Brick == levels.Empty || kind.Brick == levels.Plain:
		return unlistedBricks
	case kind.Family == levels.HazardFamily:
		return hazardBricks
	case kind.Has(levels.Ordinary) || kind.Brick == levels.Solid:
		return otherBricks
	}
	return effectBricks
}

// legend names as many entries as fit, from the bottom of r up, and says what each does if there is room for that too.
func (p *pen) legend(r canvas.Rect) {
	var room [mostEntries]entry
	u, list := p.u, p.entries(room[:0])
	line, indent := math.Round(27*u), 42*u
	if list = list[:max(0, min(len(list), int(r.H/line)-1))]; len(list) == 0 {
		return
	}
	helpStyle := canvas.Style{Size: 12 * u, Colour: p.Palette.Muted}
	names, helps := line*float64(len(list)), 0.0
	for _, e := range list {
		helps += p.ParagraphHeight(r.W-indent, e.help, helpStyle)
	}
	if line+names+helps > r.H {
		helps = 0
	}
	y := r.Bottom() - names - helps
	if p.Compact() {
		y = r.Y + 0.8*line
	}
	p.caption(r.X, y-0.4*line, "ON THE TABLE", canvas.Left)
	for _, e := range list {
		icon := canvas.Rect{X: r.X, Y: y + 2*u, W: 32 * u, H: 24 * u}
		switch {
		case e.custom != nil: // the sheet of icons has only the brick table
			style := art.CustomStyle(e.custom, e.custom.PlaysAs, art.Maple, p.Accessibility())
			if p.Fill(icon.Inset(2*u), 4*u, style.Body); style.Glyph != nil {
				p.Glyph(icon.Centre(), 15*u, -style.Turn, style.Glyph, style.Ink)
			}
		case e.brick != levels.Empty:
			p.Brick(icon, e.brick, 1)
		case e.reward != levels.NoPickup:
			p.Pickup(icon, e.reward)
		case e.burnable:
			p.Glyph(icon.Centre(), 20*u, 0, glyph.Flame, art.Fire)
		default:
			p.Feature(icon, e.feature)
		}
		p.Text(canvas.Pt(r.X+indent, icon.Centre().Y), e.name, canvas.Style{Size: 14 * u, Colour: p.Palette.Text.Alpha(0.9)})
		if y += line; helps > 0 {
			y += p.Paragraph(canvas.Rect{X: r.X + indent, Y: y - 4*u, W: r.W - indent}, e.help, helpStyle)
		}
	}
}
