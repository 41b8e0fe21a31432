package theme

import (
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // a format that a manifest may name
	_ "image/png"  // likewise

	"golang.org/x/image/draw"

	"carom/scene/internal/world/colour"
)

// Limits on one picture, and on all of a theme's together.
const (
	maxPictureBytes = 32 << 20
	maxPictureSide  = 4096
	// pixelBudget is in bytes once decoded, at four to a pixel. Mipmaps add a third to it on the GPU.
	pixelBudget = 256 << 20
)

// Picture is one file of a theme. A [Pack] has one Picture for each file, however many profiles name it,
// so the pointer can be the key of a cache of textures.
type Picture struct {
	pack *Pack
	path string
	// size is what it is decoded to, which is less than the file's in a theme that is over the budget.
	size image.Point
	// fault is why it cannot be used, as far as that is known.
	fault error
	// mean is zero until it has been worked out.
	mean colour.Colour
}

// Pixels decodes the picture anew, with its top row first. It returns nil for a nil Picture, and, after one warning,
// for a file that cannot be used.
func (p *Picture) Pixels() *image.RGBA {
	if p == nil {
		return nil
	}
	var decoded image.Image
	if p.fault == nil {
		decoded, p.fault = p.decode()
	}
	if p.fault != nil {
		p.LeaveOut(p.fault)
		return nil
	}
	return resized(decoded, p.size)
}

// LeaveOut warns, once, that the picture cannot be used.
func (p *Picture) LeaveOut(cause error) {
	p.fault = cause
	p.pack.warnOnce("the theme's picture %q is left out: %v", p.path, cause)
}

// average returns the average colour, or zero if the picture cannot be used.
func (p *Picture) average() colour.Colour {
	if p.mean.A > 0 {
		return p.mean
	}
	if pixels := p.Pixels(); pixels != nil {
		var sum [4]float64
		for i, value := range pixels.Pix {
			sum[i%4] += float64(value)
		}
		full := 255 * float64(len(pixels.Pix)/4)
		p.mean = colour.Colour{R: float32(sum[0] / full), G: float32(sum[1] / full), B: float32(sum[2] / full), A: 1}
	}
	return p.mean
}

func (p *Picture) decode() (image.Image, error) {
	if _, err := p.measure(); err != nil { // the file may have changed since
		return nil, err
	}
	file, err := openFile(p.pack.files, p.path, maxPictureBytes)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	decoded, _, err := image.Decode(file)
	return decoded, err
}

// measure reads the size from the file's header.
func (p *Picture) measure() (image.Point, error) {
	file, err := openFile(p.pack.files, p.path, maxPictureBytes)
	if err != nil {
		return image.Point{}, err
	}
	defer file.Close()
	header, _, err := image.DecodeConfig(file)
	switch {
	case errors.Is(err, image.ErrFormat):
		return image.Point{}, errors.New("it is neither PNG nor JPEG")
	case err != nil:
		return image.Point{}, err
	case max(header.Width, header.Height) > maxPictureSide || min(header.Width, header.Height) < 1:
		return image.Point{}, fmt.Errorf("it is %d x %d pixels, and a side must be from 1 to %d", header.Width, header.Height, maxPictureSide)
	}
	return image.Pt(header.Width, header.Height), nil
}

func resized(from image.Image, size image.Point) *image.RGBA {
	if ready, ok := from.(*image.RGBA); ok && ready.Rect.Size() == size {
		return ready
	}
	to := image.NewRGBA(image.Rectangle{Max: size})
	if from.Bounds().Size() == size {
		draw.Draw(to, to.Rect, from, from.Bounds().Min, draw.Src)
	} else {
		draw.BiLinear.Scale(to, to.Rect, from, from.Bounds(), draw.Src, nil)
	}
	return to
}

// picture returns the pack's one Picture for a path.
func (p *Pack) picture(path string) *Picture {
	picture := p.pictures[path]
	if picture == nil {
		picture = &Picture{pack: p, path: path}
		picture.size, picture.fault = picture.measure()
		p.pictures[path] = picture
	}
	return picture
}

// fitBudget halves the largest pictures until all fit in [pixelBudget].
func (p *Pack) fitBudget() {
	total := func() (bytes int64) {
		for _, picture := range p.pictures {
			bytes += 4 * int64(picture.size.X*picture.size.Y)
		}
		return bytes
	}
	asked, side := total(), maxPictureSide
	for total() > pixelBudget {
		side /= 2
		for _, picture := range p.pictures {
			if size := picture.size; max(size.X, size.Y) > side {
				picture.size = size.Add(image.Pt(1, 1)).Div(2)
			}
		}
	}
	if asked > pixelBudget {
		p.warn(fmt.Errorf("the theme's pictures would take %d MiB of memory, and may take %d, so those over %d pixels a side are drawn less sharply",
			asked>>20, pixelBudget>>20, side))
	}
}
