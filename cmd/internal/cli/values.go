package cli

import (
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"carom/ecs/game"
	"carom/levels"
	"carom/physics/geom"
)

// decodeDecimal reads a seed or a count. kong would take 010 for octal.
func decodeDecimal(ctx *kong.DecodeContext, target reflect.Value) error {
	token, err := ctx.Scan.PopValue("number")
	if err != nil {
		return err
	}
	number, err := strconv.ParseUint(token.String(), 10, 64)
	if err != nil {
		return fmt.Errorf("%q is not a whole number from 0 to %d", token, uint64(math.MaxUint64))
	}
	target.SetUint(number)
	return nil
}

// decodeBytes reads a text as it was given. kong would pass it through JSON, which mangles a path that is not UTF-8.
func decodeBytes(ctx *kong.DecodeContext, target reflect.Value) error {
	token, err := ctx.Scan.PopValue("string")
	if err == nil {
		target.SetString(token.String())
	}
	return err
}

// setting is the value of --set.
type setting string

// UnmarshalText checks the form alone: a bad key or value is reported with the config's other faults.
func (s *setting) UnmarshalText(text []byte) error {
	if *s = setting(text); !strings.Contains(string(text), "=") {
		return fmt.Errorf("%q is not KEY=VALUE, such as physics.ball.restitution=0.5", text)
	}
	return nil
}

// size is the value of --size, in pixels.
type size struct{ Width, Height int }

// UnmarshalText reads WxH.
func (s *size) UnmarshalText(text []byte) error {
	const smallest, largest = 64, 8192
	width, height, _ := strings.Cut(strings.ToLower(string(text)), "x")
	s.Width, _ = strconv.Atoi(strings.TrimSpace(width)) // what is no number gives 0, which is too small
	s.Height, _ = strconv.Atoi(strings.TrimSpace(height))
	if min(s.Width, s.Height) < smallest || max(s.Width, s.Height) > largest {
		return fmt.Errorf("%q is not WxH with each side from %d to %d, such as 1280x720", text, smallest, largest)
	}
	return nil
}

// seconds is a flag's length of game time.
type seconds float64

// UnmarshalText reads a number from 0 to a day.
func (s *seconds) UnmarshalText(text []byte) error {
	const day = 24 * 60 * 60
	value, err := strconv.ParseFloat(string(text), 64)
	if *s = seconds(value); err != nil || !(value >= 0 && value <= day) {
		return fmt.Errorf("%q is not a number of seconds from 0 to %d", text, day)
	}
	return nil
}

// launch is the value of --ball.
type launch game.Launch

// popNumbers reads a value of numbers with commas between, which kong would take for a flag if the first is negative.
// It returns none if any is not a number, or is huge.
func popNumbers(ctx *kong.DecodeContext) (text string, numbers []float64) {
	const largest = 1e6 // this only keeps the sums finite
	text, _ = ctx.Scan.Pop().Value.(string)
	for part := range strings.SplitSeq(text, ",") {
		x, err := strconv.ParseFloat(strings.TrimSpace(part), 64)
		if err != nil || !(math.Abs(x) <= largest) {
			return text, nil
		}
		numbers = append(numbers, x)
	}
	return text, numbers
}

// Decode reads X,Y,VX,VY and an optional SPIN.
func (l *launch) Decode(ctx *kong.DecodeContext) error {
	text, numbers := popNumbers(ctx)
	if len(numbers) == 5 {
		l.Spin = numbers[4]
	} else if len(numbers) != 4 {
		return fmt.Errorf("%q is not four numbers X,Y,VX,VY, such as 0,-5,3,16, or five with a spin", text)
	}
	l.Position, l.Velocity = geom.V(numbers[0], numbers[1]), geom.V(numbers[2], numbers[3])
	if right, top := levels.FieldWidth/2, levels.FieldHeight/2; math.Abs(l.Position.X) > right || math.Abs(l.Position.Y) > top {
		return fmt.Errorf("%q starts outside the field, where X is from %g to %g and Y from %g to %g", text, -right, right, -top, top)
	}
	return nil
}

// cameraPose is the value of --camera. The zero value is the view of play.
type cameraPose struct{ yaw, pitch, distance float64 }

// Decode reads YAW,PITCH,DISTANCE.
func (c *cameraPose) Decode(ctx *kong.DecodeContext) error {
	text, numbers := popNumbers(ctx)
	if len(numbers) != 3 {
		return fmt.Errorf("%q is not three numbers YAW,PITCH,DISTANCE, such as -30,45,60", text)
	}
	switch *c = (cameraPose{numbers[0], numbers[1], numbers[2]}); {
	case c.pitch < 0 || c.pitch > 90:
		return fmt.Errorf("%q has a pitch that is not from 0 degrees (level with the cloth) to 90 (straight down)", text)
	case c.distance < 2 || c.distance > 500:
		return fmt.Errorf("%q has a distance that is not from 2 to 500 field units", text)
	}
	return nil
}
