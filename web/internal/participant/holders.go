package participant

import (
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/labstack/echo/v4"
)

// maxHolders bounds the memory that holders take. Forgetting them all is harmless, as a restart is: the newest page
// of a run takes it back when it next connects.
const maxHolders = 100_000

var replaced = refusal(http.StatusConflict, "replaced", "This game has been opened in another tab or on another device.")

// holders knows the newest play page that has connected to each run, so that an older one, such as a phone that has
// found its network again, cannot take the game back. A page is known by its number, which grows with time.
type holders struct {
	mu     sync.Mutex
	newest map[string]int64 // by token
}

// number is for a new page. It is above the holder's even if the clock has been set back.
func (h *holders) number(token string) int64 {
	h.mu.Lock()
	defer h.mu.Unlock()
	return max(time.Now().UnixMilli(), h.newest[token]+1)
}

// claim gives the run to the page that is connecting, unless a newer one has it. A client that gives no number counts
// as a new page.
func (h *holders) claim(c echo.Context) (granted bool) {
	token := c.Param("token")
	page, err := strconv.ParseInt(c.QueryParam("page"), 10, 53)
	if err != nil {
		page = h.number(token)
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if page < h.newest[token] {
		return false
	}
	if h.newest == nil || len(h.newest) >= maxHolders {
		h.newest = map[string]int64{}
	}
	h.newest[strings.Clone(token)] = page
	return true
}
