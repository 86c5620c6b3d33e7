package e2e

import (
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// TapTwice taps an element, and then the same spot. The second tap comes once landed has returned, but is stamped as
// so much later than the first, so that the gap does not depend on how busy the machine is.
func (b *browser) TapTwice(selector string, gap time.Duration, landed func()) {
	b.t.Helper()
	at, first := b.middle(selector), time.Now().Add(patience) // a page has no times before its own start
	b.Eval(`sessionStorage.removeItem("waylay-tap")`)
	b.tap(at, first)
	landed()
	b.Eval(`window.tapped = false; addEventListener("click", () => tapped = true, {capture: true})`)
	b.tap(at, first.Add(gap))
	b.Wait("window.tapped !== false") // or another page has come
}

func (b *browser) tap(at [2]float64, when time.Time) {
	b.t.Helper()
	stamp := input.TimeSinceEpoch(float64(when.UnixMilli()) / 1000)
	for _, touch := range []input.DispatchTouchEventParams{
		{Type: input.DispatchTouchEventTypeTouchStart, Timestamp: stamp, TouchPoints: []*input.TouchPoint{{X: at[0], Y: at[1]}}},
		{Type: input.DispatchTouchEventTypeTouchEnd, Timestamp: stamp, TouchPoints: []*input.TouchPoint{}},
	} {
		_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, touch)
		check(b.t, err)
	}
}

// TurnOffScripts stops the pages' own scripts. A test's still run.
func (b *browser) TurnOffScripts() {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	check(b.t, err)
}

// Stored is everything that the tab keeps for the site, as text.
func (b *browser) Stored() string {
	b.t.Helper()
	return eval[string](b, "JSON.stringify([sessionStorage, localStorage, document.cookie])")
}

// SmallTargets lists the controls on show that are less than 44 px wide or high. A tick box counts with its label.
func (b *browser) SmallTargets() string {
	b.t.Helper()
	return eval[string](b, `[...document.querySelectorAll("button, input, textarea, .button, .leave a")]
		.filter(control => control.checkVisibility({visibilityProperty: true}))
		.map(control => [control, (control.closest("label") ?? control).getBoundingClientRect()])
		.filter(([, box]) => Math.min(box.width, box.height) < 43.9)
		.map(([control, box]) => (control.id || control.name || control.textContent) + " " + box.width + "x" + box.height).join()`)
}
