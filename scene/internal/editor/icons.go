package editor

import (
	"math"

	"carom/scene/internal/ui/canvas"
)

// icons are pen strokes, each a run of x, y pairs from -10 to 10, y down.
var icons = map[*command][][]float64{
	toolCommands[paintTool]:     {{-7, 7, -6, 2, 4, -8, 8, -4, -2, 6, -7, 7}, {1, -5, 5, -1}},
	toolCommands[eraseTool]:     {{8, 7, -4, 7, -8, 3, 2, -7, 8, -1, 0, 7}, {-4, -1, 2, 5}},
	toolCommands[lineTool]:      {{-7, 7, 7, -7}},
	toolCommands[rectangleTool]: {{-8, -6, 8, -6, 8, 6, -8, 6, -8, -6}},
	toolCommands[ovalTool]:      {ellipse(9, 6.5)},
	toolCommands[fillTool]:      {{-4, -9, 5, 0, -2, 7, -8, 1, -2, -6}, {-7, 0.5, 4, 0.5}, {8, 4, 7, 7, 9, 7, 8, 4}},
	toolCommands[pickTool]:      {{-8, 8, -7, 4, 1, -4}, {-8, 8, -4, 7, 4, -1}, {-1, -6, 6, 1}, {2, -4, 6, -8, 8, -6, 4, -2}},
	toolCommands[selectTool]:    {{-8, -3, -8, -7, -4, -7}, {4, -7, 8, -7, 8, -3}, {8, 3, 8, 7, 4, 7}, {-4, 7, -8, 7, -8, 3}},

	mirrorAcross: {{0, -9, 0, 9}, {-4, -5, -4, 5, -10, 5, -4, -5}, {4, -5, 4, 5, 10, 5, 4, -5}},
	mirrorDown:   {{-10, 0, 10, 0}, {-6, -3.5, 6, -3.5, 6, -9, -6, -3.5}, {-6, 3.5, 6, 3.5, 6, 9, -6, 3.5}},
	flipAcross:   {{-9, 0, 9, 0}, {-5, -4, -9, 0, -5, 4}, {5, -4, 9, 0, 5, 4}},
	flipDown:     {{0, -8, 0, 8}, {-4, -4, 0, -8, 4, -4}, {-4, 4, 0, 8, 4, 4}},

	previous: {{2, -6, -3, 0, 2, 6}},
	next:     {{-2, -6, 3, 0, -2, 6}},
	newLevel: {{-6, 0, 6, 0}, {0, -6, 0, 6}},
}

func ellipse(width, height float64) (points []float64) {
	const sides = 20
	for i := range sides + 1 {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		points = append(points, width*cos, height*sin)
	}
	return points
}

func (e *Editor) iconButton(r canvas.Rect, c *command, on bool) {
	e.icon(r.Centre(), c, e.plate(r, on, c.tip(), e.runner(c, true)))
}

func (e *Editor) icon(centre canvas.Point, c *command, ink canvas.Colour) {
	for _, run := range icons[c] {
		at := func(i int) canvas.Point { return centre.Add(canvas.Pt(run[i], run[i+1]).Scale(0.95 * e.u)) }
		for i := 2; i < len(run); i += 2 {
			e.c.Line(at(i-2), at(i), 1.7*e.u, ink)
		}
	}
}
