package console

import (
	"fmt"
	"strings"
	"time"
)

func spaced(name string) string { return strings.ReplaceAll(name, "_", " ") }

func dateAndTime(unixMS int64) string {
	return time.UnixMilli(unixMS).UTC().Format("2 Jan 2006, 15:04 UTC")
}

// percent is a dash when there is nothing to take a share of.
func percent(part, whole int) string {
	if whole == 0 {
		return "–"
	}
	return fmt.Sprintf("%.0f%%", 100*float64(part)/float64(whole))
}

// span writes a duration as minutes and seconds, or in larger units when it is long.
func span(ms int64) string {
	switch seconds := ms / 1000; {
	case seconds >= 48*3600:
		return fmt.Sprintf("%d days", seconds/(24*3600))
	case seconds >= 3600:
		return fmt.Sprintf("%d h %02d min", seconds/3600, seconds/60%60)
	case seconds >= 60:
		return fmt.Sprintf("%d min %02d s", seconds/60, seconds%60)
	default:
		return fmt.Sprintf("%d s", seconds)
	}
}
