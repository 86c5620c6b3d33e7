package store

import (
	"io"

	"github.com/waylay-study/waylay/internal/stage/judging"
)

// AddBotReplay freezes a bot's replay with a version.
func (tx *Tx) AddBotReplay(v Version, name string, moves []judging.Move) error {
	return tx.exec("INSERT INTO stimuli (study, version, name, moves) VALUES (?, ?, ?, ?)", v.Study, v.Number, name, asJSON(&moves))
}

// BotReplay returns a frozen replay.
func (tx *Tx) BotReplay(study string, version int, name string) (moves []judging.Move, err error) {
	err = tx.one("SELECT moves FROM stimuli WHERE study = ? AND version = ? AND name = ?", args{study, version, name}, asJSON(&moves))
	return moves, err
}

// A video is stored in pieces, so that a request for a range reads little more than that.
const videoPiece = 256 << 10

// PutVideo stores a video, unless it is there already.
func (tx *Tx) PutVideo(hash string, video judging.Video) error {
	added, err := tx.change("INSERT OR IGNORE INTO videos VALUES (?, ?, ?)", hash, video.MediaType, len(video.Data))
	for at := 0; added > 0 && err == nil && at < len(video.Data); at += videoPiece {
		err = tx.exec("INSERT INTO video_pieces VALUES (?, ?, ?)", hash, at/videoPiece, video.Data[at:min(at+videoPiece, len(video.Data))])
	}
	return err
}

// UseVideo makes a stored video a stimulus of a version.
func (tx *Tx) UseVideo(v Version, name, hash string) error {
	return tx.exec("INSERT INTO stimuli (study, version, name, video) VALUES (?, ?, ?, ?)", v.Study, v.Number, name, hash)
}

// StudiesWithVideo lists the studies that have used a video.
func (tx *Tx) StudiesWithVideo(hash string) ([]string, error) {
	return list(tx, "SELECT DISTINCT study FROM stimuli WHERE video = ?", args{hash}, func(id *string) args { return args{id} })
}

// Video describes a stored video.
type Video struct {
	Hash, MediaType string
	Size, Largest   int64 // its own, and the greatest in its version
}

// Video finds the video of a stimulus, or returns ErrNotFound.
func (tx *Tx) Video(study string, version int, name string) (v Video, err error) {
	err = tx.one(`WITH own AS (SELECT name, videos.* FROM stimuli JOIN videos ON hash = video WHERE study = ? AND version = ?)
		SELECT hash, media_type, size, (SELECT max(size) FROM own) FROM own WHERE name = ?`,
		args{study, version, name}, &v.Hash, &v.MediaType, &v.Size, &v.Largest)
	return v, err
}

// ReadVideo fills a buffer from an offset of a video.
func (tx *Tx) ReadVideo(hash string, into []byte, offset int64) error {
	for len(into) > 0 {
		var part []byte
		if err := tx.one("SELECT substr(body, ?, ?) FROM video_pieces WHERE hash = ? AND number = ?",
			args{offset%videoPiece + 1, len(into), hash, offset / videoPiece}, &part); err != nil {
			return err
		}
		if len(part) == 0 {
			return io.ErrUnexpectedEOF
		}
		into, offset = into[copy(into, part):], offset+int64(len(part))
	}
	return nil
}
