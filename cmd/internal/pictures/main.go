//go:build cgo && !js

// Pictures makes every picture in docs with the game's own renderer. Run it from the project's root with
// "make pictures".
package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"slices"

	"carom/cmd/internal/headless"
	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/levels"
	"carom/scene"
)

// The levels in the README's screenshot, close-up and animation, and on the sheet of themes.
var screenshotLevel, closeUpLevel, animationLevel, themesLevel = tourTable(6), tourTable(13), tourTable(1), levels.Campaign()[12]

func tourTable(number int) levels.Level {
	tour := levels.Tour()
	return tour[slices.IndexFunc(tour, func(l levels.Level) bool { return l.Number == number })]
}

var config = configs.Default()

func main() {
	log.SetFlags(0)
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	config.Settings.Video.Quality = configs.QualityHigh
	photographer, err := scene.NewPhotographer(config.Settings, "", nil)
	if err != nil {
		return err
	}
	defer photographer.Close()
	return errors.Join(icons(photographer), themes(photographer), animation(photographer), screenshots(photographer))
}

func icons(photographer *scene.Photographer) (err error) {
	const width, height = 80, 62
	for _, kind := range levels.Kinds() {
		err = errors.Join(err, savePNG(fmt.Sprintf("bricks/%d.png", kind.Brick), photographer.Brick(kind.Brick, width, height)))
	}
	for _, pickup := range levels.Pickups() {
		err = errors.Join(err, savePNG(fmt.Sprintf("bricks/%s.png", pickup), photographer.Pickup(pickup, width, height)))
	}
	return err
}

func themes(photographer *scene.Photographer) error {
	var samples []levels.Level
	for i, name := range scene.ThemeNames() {
		level := themesLevel
		level.Number, level.Name, level.Presentation = i+1, name, levels.Presentation{Ground: "ground/" + name}
		samples = append(samples, level)
	}
	return savePNG("themes.png", photographer.ContactSheet(samples, 840))
}

func screenshots(photographer *scene.Photographer) error {
	err := screenshot(photographer, screenshotLevel, "screenshot.png")
	photographer.SetCamera(-24, 44, 47)
	return errors.Join(err, screenshot(photographer, closeUpLevel, "close-up.png"))
}

func screenshot(photographer *scene.Photographer, level levels.Level, name string) error {
	moment, err := busiestMoment(level)
	if err != nil {
		return err
	}
	if err := play(level, moment, photographer.Observe); err != nil {
		return err
	}
	return savePNG(name, photographer.Game(1280, 720))
}

func animation(photographer *scene.Photographer) error {
	const seconds, ticksPerPicture = 6, 6
	var pictures []*image.RGBA
	err := play(animationLevel, seconds, func(now *frame.Frame) {
		if photographer.Observe(now); now.Tick%ticksPerPicture == 0 {
			pictures = append(pictures, photographer.Game(768, 432))
		}
	})
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, animate(pictures, 100*ticksPerPicture/frame.TicksPerSecond)); err != nil {
		return err
	}
	return save("play.gif", file.Bytes())
}

// play has a level played as a person would play it.
func play(level levels.Level, seconds float64, watch func(*frame.Frame)) error {
	_, err := headless.Play(headless.Run{
		Options: game.Options{Levels: []levels.Level{level}, Seed: 1, Physics: config.Physics, Rules: config.Rules},
		Pilot:   pilot.Skilled, Seconds: seconds,
		Watch: func(now *frame.Frame) error {
			watch(now)
			return nil
		},
	})
	return err
}

// busiestMoment returns the time in a level, just after a brick breaks, at which there is most to see.
// It passes over fires and catches, whose effects would hide the rest.
func busiestMoment(level levels.Level) (seconds float64, err error) {
	const debrisSpreads = 0.4 // seconds
	most, calmFrom := 0, 0.0
	err = play(level, 8, func(now *frame.Frame) {
		sights := now.BricksLeft * (2 + min(len(now.Balls), 4) + 2*min(len(now.Pickups), 2) + len(now.Hazards) + len(now.Effects))
		for _, event := range now.Events {
			if event.Kind == frame.BrickIgnited || event.Kind == frame.PickupCaught {
				calmFrom = now.Seconds() + 1
			}
		}
		broke := slices.ContainsFunc(now.Events, func(event frame.Event) bool { return event.Kind == frame.BrickDestroyed })
		if broke && sights > most && now.Seconds() >= calmFrom {
			most, seconds = sights, now.Seconds()+debrisSpreads
		}
	})
	return seconds, err
}

func savePNG(name string, picture image.Image) error {
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, picture); err != nil {
		return err
	}
	return save(name, file.Bytes())
}

func save(name string, data []byte) error {
	return os.WriteFile(filepath.Join("docs", name), data, 0o644)
}
