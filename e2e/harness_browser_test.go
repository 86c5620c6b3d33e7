package e2e

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// chromium is the one browser process that all tests share. It starts when first needed.
var chromium sharedChromium

type sharedChromium struct {
	once   sync.Once
	ctx    context.Context
	cancel func()
	err    error
}

func findChromium() string {
	if path := os.Getenv("CHROMIUM"); path != "" {
		return path
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

func (c *sharedChromium) start(path string) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // it will not start as root otherwise
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")) // no test may reach Prolific
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	c.ctx, c.cancel, c.err = ctx, func() { cancel(); release() }, chromedp.Do(ctx)
}

func (c *sharedChromium) stop() {
	if c.cancel != nil {
		c.cancel()
	}
}

// screen is a viewport. A narrow one is a phone's, with touch.
type screen struct{ Width, Height int64 }

var (
	desktop  = screen{1280, 800}
	phone    = screen{360, 640}
	keyboard = screen{360, 330} // what a phone's keyboard leaves
)

// browser is a tab. An uncaught exception or a breach of the content security policy in it fails the test.
type browser struct {
	t      *testing.T
	ctx    context.Context
	screen screen
}

// newBrowser opens a tab that shares no cookies or storage with any other.
func newBrowser(t *testing.T) *browser {
	t.Helper()
	path := findChromium()
	if path == "" {
		lacking(t, "this test needs Chromium: put it on the PATH, or set CHROMIUM")
	}
	chromium.once.Do(func() { chromium.start(path) })
	check(t, chromium.err)
	return openTab(t, chromium.ctx, chromedp.WithNewBrowserContext())
}

// NewTab opens another tab with the same cookies.
func (b *browser) NewTab() *browser {
	b.t.Helper()
	return openTab(b.t, b.ctx)
}

func openTab(t *testing.T, parent context.Context, options ...chromedp.ContextOption) *browser {
	t.Helper()
	ctx, cancel := chromedp.NewContext(parent, options...)
	var watcher sync.WaitGroup
	t.Cleanup(func() { cancel(); watcher.Wait() })
	check(t, chromedp.Do(ctx))
	messages := chromedp.Console(ctx)
	watcher.Go(func() {
		for m, err := range messages {
			if err != nil {
				return
			}
			if m.IsException() || m.Source == "security" || strings.Contains(m.Text, "Content Security Policy") {
				t.Errorf("the page reported: %s", m)
			}
		}
	})
	b := &browser{t: t, ctx: ctx}
	_, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	check(t, err)
	b.Resize(desktop)
	return b
}

func try[T any](b *browser, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// Do runs any of chromedp's actions.
func (b *browser) Do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	_, err := try(b, chromedp.Steps(steps...))
	check(b.t, err)
}

// eval returns the value of a JavaScript expression, or of the promise that it gives.
func eval[T any](b *browser, expression string) T {
	b.t.Helper()
	value, err := try(b, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%.200s: %v", expression, err)
	}
	return value
}

// Eval runs JavaScript for its effect.
func (b *browser) Eval(script string) {
	b.t.Helper()
	eval[chromedp.Void](b, script)
}

// Wait polls a JavaScript condition, across any navigation.
func (b *browser) Wait(condition string) {
	b.t.Helper()
	held := false
	defer func() {
		if !held {
			text, _ := try(b, chromedp.Evaluate[string]("document.body.innerText.slice(-1500)"))
			b.t.Logf("the page ends:\n%s", text)
		}
	}()
	eventually(b.t, condition, func() bool {
		held, _ = try(b, chromedp.Evaluate[bool](`document.readyState === "complete" && Boolean(`+condition+`)`))
		return held
	})
}

func element(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }

// WaitVisible waits until the first element that matches is shown.
func (b *browser) WaitVisible(selector string) {
	b.t.Helper()
	b.Wait(element(selector) + "?.checkVisibility({visibilityProperty: true})")
}

// WaitText waits until the first element that matches has some text in it.
func (b *browser) WaitText(selector, text string) {
	b.t.Helper()
	b.Wait(fmt.Sprintf("%s?.textContent.includes(%q)", element(selector), text))
}

// Text is what the first element that matches says.
func (b *browser) Text(selector string) string {
	b.t.Helper()
	return eval[string](b, element(selector)+".innerText")
}

// Value is what a field holds.
func (b *browser) Value(selector string) string {
	b.t.Helper()
	return eval[string](b, element(selector)+".value")
}

func (b *browser) Goto(address string) {
	b.t.Helper()
	b.Do(chromedp.Navigate(address))
}

func (b *browser) Reload() {
	b.t.Helper()
	b.Do(chromedp.Reload())
}

// Click presses the middle of an element, with a finger on a phone and else with the mouse. It does not wait for
// what follows. A test is quicker than any person, so the page is made to forget the last tap: this is never a double one.
func (b *browser) Click(selector string) {
	b.t.Helper()
	at := b.middle(selector)
	b.Eval(`sessionStorage.removeItem("waylay-tap")`)
	if b.screen.Width < 600 {
		b.Do(chromedp.TapXY(at[0], at[1]))
	} else {
		b.Do(chromedp.MouseClickXY(at[0], at[1]))
	}
}

// middle brings an element into view, and returns where it is.
func (b *browser) middle(selector string) [2]float64 {
	b.t.Helper()
	b.WaitVisible(selector)
	return eval[[2]float64](b, `(e => {
		e.scrollIntoView({block: "nearest"});
		const box = e.getClientRects()[0];
		return [box.x + box.width / 2, box.y + box.height / 2];
	})(`+element(selector)+`)`)
}

// Type puts the focus in a field, and types there.
func (b *browser) Type(selector, text string) {
	b.t.Helper()
	b.WaitVisible(selector)
	b.Eval(element(selector) + ".focus()")
	b.Insert(text)
}

// Insert types wherever the focus is, as a phone's keyboard does.
func (b *browser) Insert(text string) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text})
	check(b.t, err)
}

// Press presses keys, such as kb.Enter.
func (b *browser) Press(keys string) {
	b.t.Helper()
	b.Do(chromedp.KeyEvent(keys))
}

// Resize changes the viewport.
func (b *browser) Resize(s screen) {
	b.t.Helper()
	var options []chromedp.EmulateViewportOption
	if b.screen = s; s.Width < 600 {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	b.Do(chromedp.EmulateViewport(s.Width, s.Height, options...))
	b.settle()
}

// Theme sets the system's colour scheme to "light" or "dark".
func (b *browser) Theme(scheme string) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}})
	check(b.t, err)
}

// settle waits until the page has been laid out and drawn.
func (b *browser) settle() {
	b.t.Helper()
	b.Eval("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
}

// Screenshot keeps a picture of the viewport, if SCREENSHOTS names a folder.
func (b *browser) Screenshot(name string) {
	b.t.Helper()
	dir := os.Getenv("SCREENSHOTS")
	if dir == "" {
		return
	}
	picture, err := try(b, chromedp.CaptureScreenshot())
	check(b.t, err)
	check(b.t, os.MkdirAll(dir, 0o755))
	check(b.t, os.WriteFile(filepath.Join(dir, name+".png"), picture, 0o644))
}

const axeRun = `axe.run({runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"], preload: false})
	.then(result => result.violations.flatMap(v => v.nodes.map(node => v.id + " at " + node.target + ": " + node.failureSummary)))`

// Axe checks the page as it stands against WCAG 2.2 AA, light and dark, on a phone, a desktop and any other screens.
// No page may scroll sideways either.
func (b *browser) Axe(name string, others ...screen) {
	b.t.Helper()
	source, err := os.ReadFile("../node_modules/axe-core/axe.min.js")
	if err != nil {
		lacking(b.t, "this test needs axe-core: run npm ci")
	}
	b.Wait("document.body")
	if !eval[bool](b, `"axe" in window`) {
		b.Eval(string(source))
	}
	before := b.screen
	for _, s := range slices.Concat([]screen{phone, desktop}, others) {
		b.Resize(s)
		if width := eval[int64](b, "document.documentElement.scrollWidth"); width > s.Width {
			b.t.Errorf("%s is %d px wide on a screen of %d", name, width, s.Width)
		}
		for _, scheme := range []string{"dark", "light"} {
			b.Theme(scheme)
			view := fmt.Sprintf("%s-%dx%d-%s", name, s.Width, s.Height, scheme)
			b.Screenshot(view)
			for _, violation := range eval[[]string](b, axeRun) {
				b.t.Errorf("%s: %s", view, violation)
			}
		}
	}
	b.Resize(before)
}
