package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"

	"carom/ecs/frame"
)

// A file is the signature, a version byte and chunks: one of setup, any number of play, and one that marks the end.
const (
	signature     = "CAROM\x1a\n"
	formatVersion = 1
	// chunkMoments is the most moments in a chunk, and so the most that a killed process loses.
	chunkMoments = frame.TicksPerSecond
)

type chunkKind uint8

const (
	setupChunk chunkKind = iota + 1
	playChunk
	endChunk
)

// Mark is a set of notable things that happened in a stretch of a recording.
type Mark uint8

// The marks. Recordings store these bits, so new ones go at the end.
const (
	LevelStarted Mark = 1 << iota
	LifeLost
	Changed // the config or the level file
	Crashed // in the last moment, which has a cause but no new frame
)

// chunkHead stands before a chunk's deflated body. It has a checksum of its own, which tells a damaged length from a cut.
type chunkHead struct {
	Kind  chunkKind
	Marks Mark
	// First is the number of moments before this chunk, and Moments the number in it.
	First            uint32
	Moments          uint16
	Packed, Unpacked uint32
	// Hash is the game's after the chunk's last moment.
	Hash             uint64
	BodySum, HeadSum uint32
}

const headSize = 32

type chunk struct {
	chunkHead
	body []byte
}

// end returns the number of moments up to the end of the chunk.
func (h *chunkHead) end() int { return int(h.First) + int(h.Moments) }

// withinLimits takes the unpacked size of the file up to the end of the chunk.
func (h *chunkHead) withinLimits(unpacked int64) bool {
	limit := uint32(maxChunkSize)
	if h.Kind == setupChunk {
		limit = maxSetupSize
	}
	return h.end() <= maxMoments && h.Unpacked <= limit && unpacked <= maxUnpackedSize
}

var (
	errCut     = errors.New("cut off")
	errDamaged = errors.New("the recording is damaged")
)

// splitChunk takes the first chunk off data.
func splitChunk(data []byte) (c chunk, rest []byte, err error) {
	if len(data) < headSize {
		return c, nil, errCut
	}
	if _, err := binary.Decode(data, binary.LittleEndian, &c.chunkHead); err != nil || c.HeadSum != headSum(data) {
		return c, nil, errDamaged
	}
	if data = data[headSize:]; uint64(len(data)) < uint64(c.Packed) {
		return c, nil, errCut
	}
	if c.body, rest = data[:c.Packed], data[c.Packed:]; c.BodySum != crc32.ChecksumIEEE(c.body) {
		return c, nil, errDamaged
	}
	return c, rest, nil
}

func headSum(head []byte) uint32 { return crc32.ChecksumIEEE(head[:headSize-crc32.Size]) }

func (c *chunk) unpack() ([]byte, error) {
	body, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(c.body)), int64(c.Unpacked)+1))
	if err != nil || len(body) != int(c.Unpacked) {
		return nil, errDamaged
	}
	return body, nil
}

// packer turns bodies into chunks, reusing its memory.
type packer struct {
	deflate *flate.Writer
	packed  bytes.Buffer
	head    chunkHead
}

// pack returns the bytes of a chunk, which are valid until the next call.
func (p *packer) pack(head chunkHead, body []byte) []byte {
	// None of these calls can fail: the level is valid, and they write to memory.
	if p.deflate == nil {
		p.deflate, _ = flate.NewWriter(nil, flate.DefaultCompression)
	}
	p.packed.Reset()
	p.packed.Write(make([]byte, headSize))
	p.deflate.Reset(&p.packed)
	_, _ = p.deflate.Write(body)
	_ = p.deflate.Close()

	data := p.packed.Bytes()
	p.head = head
	p.head.Packed, p.head.Unpacked = uint32(len(data)-headSize), uint32(len(body))
	p.head.BodySum = crc32.ChecksumIEEE(data[headSize:])
	_, _ = binary.Encode(data, binary.LittleEndian, &p.head)
	binary.LittleEndian.PutUint32(data[headSize-crc32.Size:], headSum(data))
	return data
}
