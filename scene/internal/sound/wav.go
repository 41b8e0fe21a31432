package sound

import (
	"bytes"
	"encoding/binary"
	"io"
)

// plainWAV returns a WAV file with its format and its samples and no other chunk, and with sizes that are true.
// The decoder sets aside as much memory as a chunk claims to need.
func plainWAV(file []byte) (io.Reader, error) {
	const header, chunkHeader, shortFormat, longFormat = 12, 8, 16, 40
	var format []byte
	for rest := file[min(header, len(file)):]; len(rest) >= chunkHeader; {
		name, claimed := string(rest[:4]), int64(binary.LittleEndian.Uint32(rest[4:]))
		body := rest[chunkHeader:]
		switch {
		case name == "data" && len(format) >= shortFormat: // a file written to a pipe claims to go on for ever
			body = body[:min(claimed, int64(len(body)))]
			head := bytes.Clone(file[:header])
			head = append(binary.LittleEndian.AppendUint32(append(head, "fmt "...), longFormat), format...)
			head = append(head, make([]byte, longFormat-len(format))...)
			head = binary.LittleEndian.AppendUint32(append(head, "data"...), uint32(len(body)))
			return io.MultiReader(bytes.NewReader(head), bytes.NewReader(body)), nil
		case claimed > int64(len(body)):
			return nil, errDamaged
		case name == "fmt ":
			format = body[:min(claimed, longFormat)]
		}
		rest = body[min(claimed+claimed%2, int64(len(body))):]
	}
	return nil, errDamaged
}
