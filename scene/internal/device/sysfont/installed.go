//go:build !js

package sysfont

import (
	"cmp"
	"io"
	"iter"
	"log"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
)

// installed lists the system's fonts, those most like ours first, for regular text and for bold.
var installed = sync.OnceValue(func() map[bool][]fontscan.Footprint {
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	all, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), filepath.Join(cache, "carom")) // with none, every letter is missing
	plain, odd := regexp.MustCompile("sans|gothic|hei|segoe|helvetica|pingfang"), regexp.MustCompile("mono|coding|condensed|narrow")
	sortedFor := func(weight font.Weight) []fontscan.Footprint {
		difference := func(f fontscan.Footprint) float64 {
			distance := math.Abs(float64(f.Aspect.Weight - weight))
			if !plain.MatchString(f.Family) || odd.MatchString(f.Family) || f.Aspect.Style != font.StyleNormal || f.Aspect.Stretch != font.StretchNormal {
				distance += float64(font.WeightBlack)
			}
			return distance
		}
		return slices.SortedStableFunc(slices.Values(all), func(a, b fontscan.Footprint) int { return cmp.Compare(difference(a), difference(b)) })
	}
	return map[bool][]fontscan.Footprint{false: sortedFor(font.WeightNormal), true: sortedFor(font.WeightBold)}
})

// loaded has the fonts read so far, and nil for any that could not be. A face serves one goroutine at a time.
var (
	loaded = map[fontscan.Location]*font.Face{}
	lock   sync.Mutex
)

// facesWith yields the fonts that list a letter, and reads each as it is reached.
func facesWith(r rune, bold bool) iter.Seq[*font.Face] {
	return func(yield func(*font.Face) bool) {
		lock.Lock()
		defer lock.Unlock()
		for _, candidate := range installed()[bold] {
			if !candidate.Runes.Contains(r) {
				continue
			}
			face, tried := loaded[candidate.Location]
			if !tried {
				face = read(candidate.Location)
				loaded[candidate.Location] = face
			}
			if face != nil && !yield(face) {
				return
			}
		}
	}
}

func read(at fontscan.Location) *font.Face {
	file, err := os.Open(at.File)
	if err != nil {
		return nil
	}
	defer file.Close()
	collection, err := opentype.NewLoaders(file)
	if err != nil || int(at.Index) >= len(collection) {
		return nil
	}
	parsed, err := font.NewFont(collection[at.Index])
	if err != nil {
		return nil
	}
	return font.NewFace(parsed)
}
