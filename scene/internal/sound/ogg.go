package sound

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// mostCodebookValues is many times what an encoder writes. The decoder sets aside about 8 bytes for each.
const mostCodebookValues = 1 << 22

// checkVorbis refuses an Ogg file whose headers claim more than they hold, since the decoder sets aside as much
// memory as they claim. Like the decoder, it panics on a file that is cut short.
func checkVorbis(file []byte) error {
	const pageHeader, packetHeader, continued = 27, 7, 1
	const commentPacket, setupPacket = 3, 5
	if file[5]&continued != 0 {
		return errDamaged
	}
	var packet []byte
	for headers := 3; headers > 0; {
		sizes := file[pageHeader:][:file[pageHeader-1]]
		file = file[pageHeader+len(sizes):]
		for _, size := range sizes {
			packet, file = append(packet, file[:size]...), file[size:]
			if size == math.MaxUint8 || headers == 0 { // the packet goes on
				continue
			}
			if body := packet[packetHeader:]; packet[0] == commentPacket && !commentsFit(body) || packet[0] == setupPacket && !codebooksFit(body) {
				return errDamaged
			}
			packet, headers = nil, headers-1
		}
	}
	return nil
}

func commentsFit(body []byte) bool {
	list := body[4:][binary.LittleEndian.Uint32(body):] // after the encoder's name
	return int64(binary.LittleEndian.Uint32(list)) <= int64(len(list)/4)
}

// codebooksFit walks the codebooks, as section 3.2.1 of the Vorbis I specification lays them out.
func codebooksFit(body []byte) bool {
	at := 0 // in bits
	read := func(width int) (value int) {
		for bit := range width {
			value |= int(body[at/8]>>(at%8)&1) << bit
			at++
		}
		return value
	}
	values := 0
	for range read(8) + 1 {
		at += 24 // a mark
		dimensions, entries := read(16), read(24)
		if values += entries * dimensions; entries == 0 || dimensions == 0 || values > mostCodebookValues {
			return false
		}
		if ordered := read(1) == 1; ordered {
			at += 5
			for done := 0; done < entries; {
				done += read(bits.Len(uint(entries - done)))
			}
		} else {
			sparse := read(1) == 1
			for range entries {
				if !sparse || read(1) == 1 {
					at += 5
				}
			}
		}
		if lookup := read(4); lookup != 0 {
			count := entries * dimensions
			if lookup == 1 {
				count = int(math.Pow(float64(entries), 1/float64(dimensions)))
			}
			at += 64 // the least value, and the step
			width := read(4) + 1
			at += 1 + count*width
		}
	}
	return true
}
