package web

import (
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"
)

// visitorAddress says where a request came from, for the limits on arrivals and on wrong passwords. Anyone can send
// X-Forwarded-For, so it is believed only from a proxy: one on a private address if a public address has been given,
// and otherwise one on this machine.
func visitorAddress(public *url.URL) echo.IPExtractor {
	proxied := public != nil
	return echo.ExtractIPFromXFFHeader(echo.TrustPrivateNet(proxied), echo.TrustLinkLocal(proxied))
}

// ignoreForwardingOverTLS removes what only a proxy may say. When Waylay serves HTTPS itself, there is none.
func ignoreForwardingOverTLS(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if r := c.Request(); r.TLS != nil {
			removeForwarding(r.Header)
		}
		return next(c)
	}
}

func removeForwarding(h http.Header) {
	for _, name := range []string{echo.HeaderXForwardedFor, echo.HeaderXRealIP, echo.HeaderXForwardedProto,
		echo.HeaderXForwardedProtocol, echo.HeaderXForwardedSsl, echo.HeaderXUrlScheme} {
		h.Del(name)
	}
}
