package menu

import (
	"image"

	"carom/levels"
	"carom/scene/internal/ui/canvas"
)

// miniatureShape is the height of a level's picture over its width.
const miniatureShape = 0.8

// miniatures are a page's pictures of levels, each made when it is first seen.
type miniatures struct {
	size image.Point
	made map[*levels.Level]image.Image
	// wanted is the first that the last pass lacked.
	wanted *levels.Level
}

// miniature draws a level's picture, or a blank until there is one. All of a page's must have one size.
func (m *Menu) miniature(r canvas.Rect, level *levels.Level) {
	const mostKept = 2 * mostInterludeCards
	all := &m.visit.miniatures
	if size := image.Pt(max(int(r.W), 1), max(int(r.H), 1)); size != all.size || len(all.made) > mostKept {
		*all = miniatures{size: size, made: map[*levels.Level]image.Image{}}
	}
	if picture := all.made[level]; picture != nil {
		m.c.Image(r, picture)
		return
	}
	if m.c.Fill(r, 0, m.c.Palette.Sunken); all.wanted == nil {
		all.wanted = level
	}
}

// makeNext makes one missing picture, and reports whether there was one. One a frame keeps the page responsive.
func (s *miniatures) makeNext(host Host) bool {
	if s.wanted == nil {
		return false
	}
	s.made[s.wanted], s.wanted = host.Picture(s.wanted, s.size.X, s.size.Y), nil
	return true
}
