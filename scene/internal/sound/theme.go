package sound

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"carom/levels/ron"
	"carom/scene/internal/sound/mix"
	"carom/scene/internal/sound/synth"
	"carom/scene/internal/world/theme"
)

// manifestPath is where a theme lists its recordings, as brkrs's assets folder does.
const manifestPath = "audio/manifest.ron"

// unlistedFiles are those that brkrs loads by name. They are used unless the manifest has an entry for the sound.
var unlistedFiles = map[Cue]string{
	merkabaWall: "merkaba_wall.ogg", merkabaBrick: "merkaba_brick.ogg", merkabaPaddle: "merkaba_paddle.ogg",
	merkabaLoop: "merkaba_loop_helicopter.ogg",
}

// recordedSounds holds the recordings that replace built-in sounds.
type recordedSounds [cueCount]mix.Source

// LoadTheme reads the recordings of the theme in a folder, in the background. Built-in sounds play until it is done,
// and in place of any that the theme lacks or that will not load.
func (p *Player) LoadTheme(dir string) {
	go func() {
		loaded, faults := readTheme(dir)
		p.recorded.Store(&loaded)
		for _, fault := range faults {
			p.warn(fmt.Errorf("%s:%w", filepath.Join(dir, manifestPath), fault))
		}
	}()
}

func (p *Player) source(cue Cue) mix.Source {
	if recorded := p.recorded.Load()[cue]; recorded != nil {
		return recorded
	}
	return &recipes()[cue].patch
}

// themedMusic looks the music up as it plays, since a theme may still be loading when it starts.
type themedMusic struct {
	player *Player
	tune   tuneID
}

func (m themedMusic) AddTo(out []synth.Stereo, from int, pitch float64, gain synth.Stereo) bool {
	if recorded := m.player.recorded.Load()[music]; recorded != nil {
		return recorded.AddTo(out, from, pitch, gain)
	}
	return tunes[m.tune]().AddTo(out, from, pitch, gain)
}

// readTheme returns what it could read. Each fault reads well after the manifest's path and a colon.
func readTheme(dir string) (loaded recordedSounds, faults []error) {
	root, err := os.OpenRoot(dir) // no path, and no link, leads out of a root
	if err != nil {
		return loaded, nil // whoever loads the theme's pictures reports this
	}
	defer root.Close()
	entries, err := readManifest(root)
	if err != nil {
		return loaded, []error{err}
	}

	var listed [cueCount]*ron.Node
	for cue, name := range unlistedFiles {
		if _, err := root.Stat(path.Join(path.Dir(manifestPath), name)); err == nil {
			listed[cue] = &ron.Node{Kind: ron.String, Text: name, Position: ron.Position{Line: 1, Column: 1}}
		}
	}
	for _, entry := range entries {
		cue := cueNamed(entry.Key.Text)
		if cue == noCue {
			faults = append(faults, faultAt(entry.Key, "there is no sound called %q; docs/sound.md lists them", entry.Key.Text))
		}
		listed[cue] = entry.Option()
	}
	held := recordings{root: root, byPath: map[string]*clip{}}
	for cue := noCue + 1; cue < cueCount; cue++ {
		if file := listed[cue]; file != nil {
			if loaded[cue], err = held.read(file, cue); err != nil {
				faults = append(faults, faultAt(file, "%s keeps its built-in sound: %v", recipes()[cue].name, err))
			}
		}
	}
	// brkrs has one sound for all bricks, so its themes name no others.
	for cue := range cueCount {
		if listed[cue] == nil && (cue.climbs() || cue == extraLife) {
			loaded[cue] = loaded[plainBrick]
		}
	}
	return loaded, faults
}

// readManifest returns the entries of the sounds map, or none if the theme has no manifest.
func readManifest(root *os.Root) ([]*ron.Node, error) {
	text, err := theme.ReadFile(root.FS(), manifestPath, ron.MaxSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf(" %w", err)
	}
	document, err := ron.Parse(text)
	if err != nil {
		return nil, err
	}
	sounds := document.Root.Field("sounds").Option()
	if sounds == nil || sounds.Kind != ron.Map && sounds.Kind != ron.Struct {
		return nil, faultAt(document.Root, `expected (sounds: { WallBounce: "wall.ogg", ... })`)
	}
	return sounds.Items, nil
}

// recordings are the files of a theme that have been read. Each is held once, however many sounds name it.
type recordings struct {
	root   *os.Root
	byPath map[string]*clip
	total  time.Duration
}

func (r *recordings) read(file *ron.Node, cue Cue) (mix.Source, error) {
	name := strings.ReplaceAll(file.Text, `\`, "/")
	if file.Kind != ron.String || path.IsAbs(name) {
		return nil, errors.New("expected a path from the audio folder, in quotes")
	}
	loops, longest := cue == music || cue == merkabaLoop, longestEffect
	if loops {
		longest = longestLoop
	}
	whole := path.Join(path.Dir(manifestPath), name)
	if r.byPath[whole] == nil {
		data, err := theme.ReadFile(r.root.FS(), whole, maxRecordingBytes)
		if err != nil {
			return nil, fmt.Errorf("%q: %w", whole, err)
		}
		recorded, err := decodeClip(data, longest)
		if err != nil {
			return nil, fmt.Errorf("%q: %w", name, err)
		}
		if r.total+recorded.length() > longestTogether {
			return nil, fmt.Errorf("%q: a theme's recordings may last %g minutes together", name, longestTogether.Minutes())
		}
		r.byPath[whole], r.total = recorded, r.total+recorded.length()
	}
	return &clip{samples: r.byPath[whole].samples, loops: loops}, nil
}

func cueNamed(name string) Cue {
	for cue, recipe := range recipes() {
		if strings.EqualFold(recipe.name, strings.ReplaceAll(name, "_", "")) {
			return Cue(cue)
		}
	}
	return noCue
}

func faultAt(node *ron.Node, format string, args ...any) error {
	return &ron.Error{Position: node.Position, Message: fmt.Sprintf(format, args...)}
}
