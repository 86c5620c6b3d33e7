package e2e

import (
	"fmt"

	"github.com/chromedp/chromedp/kb"
)

// Join opens a link to a study that goes from consent to play, and agrees.
func (b *browser) Join(link string) {
	b.t.Helper()
	b.Goto(link)
	b.Click("main form button")
	b.WaitTurn(0)
}

// WaitTurn waits until the play page shows a turn's reply as its latest.
func (b *browser) WaitTurn(n int) {
	b.t.Helper()
	b.Wait(fmt.Sprintf(`document.querySelectorAll("#transcript .reply").length === %d`, n+1))
}

// Enter types a line wherever the focus is, and sends it.
func (b *browser) Enter(line string) {
	b.t.Helper()
	b.Insert(line)
	b.Press(kb.Enter)
}

// Say plays a line as a turn, and waits for its reply.
func (b *browser) Say(turn int, line string) {
	b.t.Helper()
	b.Enter(line)
	b.WaitTurn(turn)
}

const latestReply = `[...document.querySelectorAll("#transcript .reply")].at(-1)`

// Reply is the latest reply on the play page.
func (b *browser) Reply() string {
	b.t.Helper()
	return eval[string](b, latestReply+".innerText")
}
