package editor

import (
	"math"

	"carom/scene/internal/ui/canvas"
)

// icons are pen strokes, each a run of x, y pairs from -10 to 10, y down.
var icons = map[*command][][]float64{
	paintTool.command():     {{-7, 7, -6, 2, 4, -8, 8, -4, -2, 6, -7, 7}, {1, -5, 5, -1}},
	eraseTool.command():     {{8, 7, -4, 7, -8, 3, 2, -7, 8, -1, 0, 7}, {-4, -1, 2, 5}},
	lineTool.command():      {{-7, 7, 7, -7}},
	rectangleTool.command(): {{-8, -6, 8, -6, 8, 6, -8, 6, -8, -6}},
	ovalTool.command():      {ellipse(9, 6.5)},
	fillTool.command():      {{-4, -9, 5, 0, -2, 7, -8, 1, -2, -6}, {-7, 0.5, 4, 0.5}, {8, 4, 7, 7, 9, 7, 8, 4}},
	pickTool.command():      {{-8, 8, -7, 4, 1, -4}, {-8, 8, -4, 7, 4, -1}, {-1, -6, 6, 1}, {2, -4, 6, -8, 8, -6, 4, -2}},
	selectTool.command():    {{-8, -3, -8, -7, -4, -7}, {4, -7, 8, -7, 8, -3}, {8, 3, 8, 7, 4, 7}, {-4, 7, -8, 7, -8, 3}},

	mirrorAcross: {{0, -9, 0, 9}, {-4, -5, -4, 5, -10, 5, -4, -5}, {4, -5, 4, 5, 10, 5, 4, -5}},
	mirrorDown:   {{-10, 0, 10, 0}, {-6, -3.5, 6, -3.5, 6, -9, -6, -3.5}, {-6, 3.5, 6, 3.5, 6, 9, -6, 3.5}},
	flipAcross:   {{-9, 0, 9, 0}, {-5, -4, -9, 0, -5, 4}, {5, -4, 9, 0, 5, 4}},
	flipDown:     {{0, -8, 0, 8}, {-4, -4, 0, -8, 4, -4}, {-4, 4, 0, 8, 4, 4}},

	moveTool.command():      {{-5, -9, -5, 6, -1, 2, 2, 9, 5, 8, 2, 1, 7, 1, -5, -9}},
	paintBodyTool.command(): {{-8, -8, 5, -8, 5, -2, -8, -2, -8, -8}, {5, -5, 9, -5, 9, 1, 0, 3, 0, 9}},
	centreTool.command():    {ellipse(5.5, 5.5), {0, -10, 0, 10}, {-10, 0, 10, 0}},
	pathTool.command():      {{-9, 7, -3, -5, 2, 4, 8, -7}, {3, -6, 8, -7, 9, -2}},
	snapCommand:             {{-4, -9, -4, 9}, {4, -9, 4, 9}, {-9, -4, 9, -4}, {-9, 4, 9, 4}},
	boxTool.command():       {{-9, -2, 5, -8, 9, 2, -5, 8, -9, -2}},
	circleTool.command():    {ellipse(8, 8)},
	polygonTool.command():   {{0, -9, 9, -2, 5, 8, -5, 8, -9, -2, 0, -9}},
	arcTool.command():       {{-9, 8, -8, 1, -4, -5, 2, -8, 8, -9, 8, -3, 3, -2, -1, 1, -3, 8, -9, 8}},
	pocketTool.command():    {ellipse(9, 9), ellipse(4, 4), ellipse(1.5, 1.5)},
	hingeTool.command():     {ellipse(3.5, 3.5), {-2.5, 2.5, -9, 8}, {3.5, 0, 10, 0}, {-8, -3, -4, -8, 3, -8}},
	rodTool.command():       {{-7, 7, 7, -7}, {-9, 5, -5, 9}, {5, -9, 9, -5}},
	ropeTool.command():      {{-9, -7, -7, 1, -3, 6, 2, 6, 6, 1, 9, -7}},
	springTool.command():    {{-10, 0, -7, 0, -5, -6, -2, 6, 1, -6, 4, 6, 6, 0, 10, 0}},
	slideTool.command():     {{-10, 0, -4, 0}, {4, 0, 10, 0}, {-4, -4, 4, -4, 4, 4, -4, 4, -4, -4}},

	firstMachine.command():       {shifted(ellipse(3.5, 3.5), 0, 5), shifted(ellipse(3.5, 3.5), -5, -4), shifted(ellipse(3.5, 3.5), 5, -4)},
	(firstMachine + 1).command(): {{0, 4, 0, -9, 4, -9, 4, -4, 0, -4}, {-4, 0, 9, 0, 9, 4, 4, 4, 4, 0}, {0, 0, 0, 9, -4, 9, -4, 4, 0, 4}, {0, 0, -9, 0, -9, -4, -4, -4, -4, 0}},
	(firstMachine + 2).command(): {shifted(ellipse(3.5, 5.5), 0, -4.5), shifted(ellipse(3.5, 5.5), 0, 4.5)},
	(firstMachine + 3).command(): {{-1, -9, 9, -9}, {4, -9, -2, 2}, shifted(ellipse(4, 4), -4, 5)},
	(firstMachine + 4).command(): {{-8, 9, 8, 9}, {-7, 0, 7, 0}, {-6, -9, 6, -9}, {-4, 9, -4, -9}, {4, 9, 4, -9}},
	(firstMachine + 5).command(): {{-9, 7, -9, 1, -2, -5}, {9, 7, 9, 1, 2, -5}},

	previous: {{2, -6, -3, 0, 2, 6}},
	next:     {{-2, -6, 3, 0, -2, 6}},
	newLevel: {{-6, 0, 6, 0}, {0, -6, 0, 6}},
}

var (
	downIcon  = [][]float64{{-6, -2, 0, 3, 6, -2}}
	crossIcon = [][]float64{{-5, -5, 5, 5}, {-5, 5, 5, -5}}
	turnIcon  = [][]float64{ellipse(7, 7)[4:36], {-1, -10, 5, -5, -2, -2}}
)

func shifted(points []float64, x, y float64) []float64 {
	for i := 0; i < len(points); i += 2 {
		points[i], points[i+1] = points[i]+x, points[i+1]+y
	}
	return points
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
	e.drawIcon(r.Centre(), icons[c], 0.95*e.u, e.plate(r, on, c.tip(), e.runner(c, true)))
}

// drawIcon draws an icon, with so many pixels to each of its steps.
func (e *Editor) drawIcon(centre canvas.Point, icon [][]float64, scale float64, ink canvas.Colour) {
	for _, run := range icon {
		at := func(i int) canvas.Point { return centre.Add(canvas.Pt(run[i], run[i+1]).Scale(scale)) }
		for i := 2; i < len(run); i += 2 {
			e.c.Line(at(i-2), at(i), 0.7*e.u+scale, ink)
		}
	}
}
