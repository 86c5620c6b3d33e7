package judging

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
)

// The limits on videos, which are held in memory while a study is checked or published.
const (
	MaxVideoBytes    = 32 << 20
	MaxAllVideoBytes = 512 << 20
)

const (
	mp4  = "video/mp4"
	webm = "video/webm"
)

// Video is a file that a study names.
type Video struct {
	MediaType string
	Data      []byte
}

// ReadVideos reads the videos of the stage at path, sets their hashes, and returns them by hash. locate turns a name
// in the study file into a path. If it is nil there are no files to read, and a video must have its hash already.
func (s *Settings) ReadVideos(doc *yamldoc.Doc, path string, locate func(name string) string) map[string]Video {
	videos, first, total := map[string]Video{}, "", 0
	for i := range s.Stimuli {
		st, at := &s.Stimuli[i], yamldoc.Index(path+".stimuli", i)+".video"
		if st.Video == "" || locate == nil && st.SHA256 != "" {
			continue
		}
		if locate == nil {
			doc.Fail(at, st.Video+" cannot be read from here", "put it beside the study file on the server, and publish that with waylay serve")
			continue
		}
		data, err := readAtMost(locate(st.Video), MaxVideoBytes+1)
		video := Video{mediaType(data), data}
		switch total += len(data); {
		case errors.Is(err, fs.ErrNotExist):
			doc.Fail(at, "there is no video at "+locate(st.Video), "put the file there, or correct its path, which starts from the study file's folder")
		case err != nil:
			doc.Fail(at, "the video cannot be read: "+err.Error(), "name a file that Waylay may read")
		case len(data) > MaxVideoBytes:
			doc.Fail(at, fmt.Sprintf("%s is larger than the limit of %d MB", st.Video, MaxVideoBytes>>20), "shorten it, or encode it at a lower bit rate")
		case total > MaxAllVideoBytes:
			doc.Fail(at, fmt.Sprintf("the videos come to more than %d MB", MaxAllVideoBytes>>20), "use fewer, or encode them at a lower bit rate")
			return nil
		case video.MediaType == "":
			doc.Fail(at, st.Video+" is neither an MP4 nor a WebM file", "convert it to one of those")
		case first != "" && video.MediaType != first:
			doc.Fail(at, st.Video+" is in another format than the videos before it, which could tell judges who played it", "convert them all to one")
		default:
			sum := sha256.Sum256(data)
			st.SHA256, first = hex.EncodeToString(sum[:]), video.MediaType
			videos[st.SHA256] = video
		}
	}
	return videos
}

func readAtMost(path string, limit int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, limit))
}

// mediaType is "" for the formats that begin alike, but that not every browser plays: QuickTime, sound, still images
// and Matroska.
func mediaType(data []byte) string {
	switch {
	case len(data) > 12 && string(data[4:8]) == "ftyp" && !slices.Contains([]string{"qt  ", "M4A ", "heic", "mif1", "avif"}, string(data[8:12])):
		return mp4
	case bytes.HasPrefix(data, []byte("\x1a\x45\xdf\xa3")) && !bytes.Contains(data[:min(len(data), 64)], []byte("matroska")):
		return webm
	}
	return ""
}

// paddingHeader is the room that the longer of the two formats' headers of padding needs.
const paddingHeader = 9

// Pad lengthens a video of size bytes, so that all of a study's are served at one length: a little over the largest.
// The padding is an element that players skip: a "free" box (ISO/IEC 14496-12) or a Void element (RFC 8794).
func Pad(video io.ReaderAt, mediaType string, size, largest int64) *io.SectionReader {
	total := largest + paddingHeader
	header := append(binary.BigEndian.AppendUint32(nil, uint32(total-size)), "free"...)
	if mediaType == webm {
		header = binary.BigEndian.AppendUint64([]byte{0xec}, 1<<56|uint64(total-size-paddingHeader))
	}
	return io.NewSectionReader(padded{video, size, header}, 0, total)
}

// padded is a video, a header, and then zeros without end.
type padded struct {
	video  io.ReaderAt
	size   int64
	header []byte
}

func (p padded) ReadAt(into []byte, offset int64) (int, error) {
	own := int(max(0, min(int64(len(into)), p.size-offset)))
	if own > 0 {
		if n, err := p.video.ReadAt(into[:own], offset); n < own {
			return n, err
		}
	}
	clear(into[own:])
	if past := offset + int64(own) - p.size; past >= 0 && past < int64(len(p.header)) {
		copy(into[own:], p.header[past:])
	}
	return len(into), nil
}
