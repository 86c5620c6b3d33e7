package prolific

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	liveAPI     = "https://api.prolific.com/api/v1"
	maxAttempts = 4
	maxPause    = 20 * time.Second
	maxReply    = 32 << 20

	// A GET is given up sooner than a POST, since it can be tried again, and is not tried after a second silence.
	getTimeout  = 10 * time.Second
	maxSilences = 2
)

// Client makes drafts on Prolific, reads submissions and checks signed links. It has no way to publish, approve or
// pay, and must not be given one: it has been tested only against prolifictest.
type Client struct {
	base     *url.URL
	token    string
	http     *http.Client
	pause    time.Duration // before the first retry; it doubles
	patience time.Duration // for the answer to a GET
	now      func() time.Time
	keys     keyCache
}

// NewClient returns a client for the API at base, or with no base for Prolific's own. Without a token it can only
// check links.
func NewClient(base, token string) (*Client, error) {
	u, err := url.Parse(cmp.Or(base, liveAPI))
	if err != nil || u.Host == "" || u.Scheme != "https" && (u.Scheme != "http" || !net.ParseIP(u.Hostname()).IsLoopback()) {
		return nil, errors.New("PROLIFIC_API_URL is neither an https address nor one on 127.0.0.1; leave it unset to use Prolific")
	}
	if token = strings.TrimSpace(token); strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, errors.New("PROLIFIC_TOKEN has a space or an odd character in it; set it to the token alone")
	}
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Client{base: u, token: token, pause: time.Second, patience: getTimeout, now: time.Now,
		http: &http.Client{Timeout: 30 * time.Second, CheckRedirect: stay}}, nil
}

// HasToken reports whether the API can be used. A nil client has no token.
func (c *Client) HasToken() bool { return c != nil && c.token != "" }

// APIError is a request that failed. It never holds the token.
type APIError struct {
	Status int // 0 if there was no answer
	Detail string
	Unsure bool // the request may have been carried out all the same

	retryAfter time.Duration
	silent     bool // the time for an answer ran out
}

func (e *APIError) Error() string {
	if e.Status == 0 {
		return e.Detail
	}
	text := strings.TrimSuffix(fmt.Sprintf("Prolific answered %d: %s", e.Status, cmp.Or(e.Detail, http.StatusText(e.Status))), ".")
	switch e.Status {
	case http.StatusUnauthorized, http.StatusForbidden:
		text += "; check the server's PROLIFIC_TOKEN"
	case http.StatusNotFound:
		text += "; check the ID, and that the token's account can see it"
	case http.StatusTooManyRequests:
		text += "; wait a minute, and try again"
	}
	return text
}

// call returns the body of a successful answer. A GET is tried again after any passing fault, but a POST only after
// a 429, which says that nothing was done. It tells retrying of each fault that it will try again after.
func (c *Client) call(ctx context.Context, method string, address *url.URL, body []byte, retrying func(*APIError)) ([]byte, error) {
	silences := 0
	for attempt, pause := 1, c.pause; ; attempt, pause = attempt+1, pause*2 {
		data, failure := c.send(ctx, method, address, body, c.token)
		if failure == nil {
			return data, nil
		}
		if failure.silent {
			silences++
		}
		passing := failure.Unsure || failure.Status == 0
		again := failure.Status == http.StatusTooManyRequests || method == http.MethodGet && passing
		if !again || attempt == maxAttempts || silences == maxSilences || failure.retryAfter > maxPause {
			return nil, failure
		}
		retrying(failure)
		select {
		case <-time.After(max(pause, failure.retryAfter)):
		case <-ctx.Done():
			return nil, failure
		}
	}
}

func (c *Client) send(ctx context.Context, method string, address *url.URL, body []byte, token string) ([]byte, *APIError) {
	if method == http.MethodGet {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.patience)
		defer cancel()
	}
	request, err := http.NewRequestWithContext(ctx, method, address.String(), bytes.NewReader(body))
	if err != nil {
		return nil, &APIError{Detail: "the request to Prolific could not be made"}
	}
	if token != "" {
		request.Header.Set("Authorization", "Token "+token)
	}
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	response, err := c.http.Do(request)
	if op, ok := errors.AsType[*net.OpError](err); ok && op.Op == "dial" {
		return nil, &APIError{Detail: "Prolific cannot be reached from this server (" + op.Err.Error() + ")", silent: ctx.Err() != nil}
	} else if err != nil {
		return nil, &APIError{Detail: "Prolific did not answer in time, or the connection failed", Unsure: true, silent: ctx.Err() != nil}
	}
	defer response.Body.Close()
	data, err := io.ReadAll(io.LimitReader(response.Body, maxReply+1))
	if status := response.StatusCode; status/100 != 2 {
		seconds, _ := strconv.Atoi(response.Header.Get("Retry-After")) // anything else leaves the usual pause
		return nil, &APIError{Status: status, Detail: c.quote(explanation(data)), Unsure: status/100 != 4, retryAfter: time.Duration(seconds) * time.Second}
	}
	if err != nil || len(data) > maxReply {
		return nil, &APIError{Detail: "Prolific's answer was cut short", Unsure: true, silent: ctx.Err() != nil}
	}
	return data, nil
}

// quote makes Prolific's words fit to show.
func (c *Client) quote(text string) string {
	if c.token != "" {
		text = strings.ReplaceAll(text, c.token, "[token]")
	}
	return clip(text, 500)
}

// explanation finds the words in any of Prolific's shapes of error. A page from a gateway has none.
func explanation(body []byte) string {
	var reply struct{ Error, Message, Detail json.RawMessage }
	var inner struct{ Title, Detail json.RawMessage }
	if json.Unmarshal(body, &reply) != nil {
		return ""
	}
	_ = json.Unmarshal(reply.Error, &inner) // it may be a string, or absent
	return cmp.Or(flatten(inner.Detail), flatten(inner.Title), flatten(reply.Detail), flatten(reply.Message), flatten(reply.Error))
}

// flatten writes a string, a list or a map of fields as one line.
func flatten(raw json.RawMessage) string {
	var text string
	var list []json.RawMessage
	var fields map[string]json.RawMessage
	var parts []string
	switch {
	case json.Unmarshal(raw, &text) == nil:
		return text
	case json.Unmarshal(raw, &list) == nil:
		for _, item := range list {
			parts = append(parts, flatten(item))
		}
	case json.Unmarshal(raw, &fields) == nil:
		for _, name := range slices.Sorted(maps.Keys(fields)) {
			parts = append(parts, name+": "+flatten(fields[name]))
		}
	default:
		return string(raw)
	}
	return strings.Join(parts, " ")
}
