package outside

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/waylay-study/waylay/internal/model/wire"
)

// address is a program that is reached by POST.
type address struct {
	url    string
	client *http.Client
	lastID atomic.Int64
	lost   chan struct{} // signalled when a connection fails
}

func newAddress(u *url.URL) *address {
	return &address{url: u.String(), lost: make(chan struct{}, 1), client: &http.Client{
		// A decision is never sent twice, so idle connections are dropped before common servers would drop them.
		Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: 256, IdleConnTimeout: time.Second},
		// Turns go only to the address that was given.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

func (a *address) ask(ctx context.Context, encode func(id int64) any) (json.RawMessage, error) {
	id := a.lastID.Add(1)
	request, err := encodeLine(encode(id))
	if err != nil {
		return nil, err
	}
	status, body, err := a.post(ctx, request)
	switch {
	case err != nil && ctx.Err() != nil:
		return nil, fmt.Errorf("%w. If it is only slow, raise the manager's timeout in the study file. To answer "+
			"several requests at once, use a server with threads, such as ThreadingHTTPServer", context.Cause(ctx))
	case err != nil:
		select {
		case a.lost <- struct{}{}:
		default:
		}
		return nil, fmt.Errorf("its address gave no answer (%w); check that its server is running, and read that server's log", err)
	case status/100 == 3:
		return nil, fmt.Errorf("its address redirects (%d), which is not followed; give the final address, "+
			"minding any / at its end", status)
	case status/100 != 2:
		return nil, fmt.Errorf("its address answered %d %s, with %s; it must take a POST, and answer 200 with a JSON object",
			status, http.StatusText(status), excerpt(body))
	case len(body) > wire.MaxAnswer:
		return nil, fmt.Errorf("%w: it has over %d KiB; keep state and texts small", wire.ErrInvalid, wire.MaxAnswer>>10)
	}
	body = trim(body)
	if r := read(body, false); r.problem != nil || r.id != id {
		return nil, fmt.Errorf("%w: %w", wire.ErrInvalid, malformed(body))
	}
	return body, nil
}

// post reads at most a byte more than an answer may have. Its error leaves out the URL, which may hold a key.
func (a *address) post(ctx context.Context, body []byte) (status int, answer []byte, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, a.url, bytes.NewReader(body))
	if err != nil {
		return 0, nil, errors.Unwrap(err)
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := a.client.Do(request)
	if err != nil {
		return 0, nil, errors.Unwrap(err) // it is always a *url.Error
	}
	defer response.Body.Close()
	answer, err = io.ReadAll(io.LimitReader(response.Body, wire.MaxAnswer+1))
	return response.StatusCode, answer, err
}
