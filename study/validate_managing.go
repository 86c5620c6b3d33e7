package study

import (
	"fmt"
	"slices"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/internal/model/shift"
)

func (s *Study) validateOffers(doc *yamldoc.Doc) {
	if rules := []string{OffersRoom, OffersTurn}; !slices.Contains(rules, s.Distractions.Offers) {
		doc.Unknown("distractions.offers", "rule", s.Distractions.Offers, rules)
	}
}

func (s *Study) validateDetection(doc *yamldoc.Doc) {
	detect := s.Schedule.Detect
	if detect == nil {
		return
	}
	if s.Schedule.DetectionOffset != 0 {
		doc.Fail("schedule.detection_offset", "the manager cannot start both after an offset and on detection", "remove detection_offset or detect")
	}
	if detect.Probes < 0 || detect.Probes > float64(len(s.types)) {
		doc.Fail("schedule.detect.probes", fmt.Sprintf("%g distractions cannot be offered at a time", detect.Probes),
			fmt.Sprintf("give 0 to %d; 0.5 is one every other time", len(s.types)))
	}
	if detect.Threshold < 1 || detect.Threshold > 100 {
		doc.Fail("schedule.detect.threshold", fmt.Sprintf("%g is not a likely threshold", detect.Threshold),
			"give 1 to 100; a higher one is slower, with fewer false alarms")
	}
	if s.Schedule.ShiftAfter < shift.Warmup {
		doc.Fail("schedule.shift_after", fmt.Sprintf("the detector needs %d turns to learn the old preference", shift.Warmup),
			fmt.Sprintf("raise shift_after to at least %d, or remove detect", shift.Warmup))
	}
}
