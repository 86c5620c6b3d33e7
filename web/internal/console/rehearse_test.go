package console

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/waylay-study/waylay/internal/server/services"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

func TestRehearsalsRunOneAtATimeAndUnderADeadline(t *testing.T) {
	db, err := store.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	h := &Handlers{service: services.New(db, time.Now)}
	demo, err := study.Demo()
	if err == nil {
		_, err = h.service.Publisher.Publish(demo)
	}
	if err != nil {
		t.Fatal(err)
	}
	r := &request{Context: echo.New().NewContext(httptest.NewRequest(http.MethodPost, "/?players=3", nil), httptest.NewRecorder()),
		db: db, study: store.Study{ID: demo.ID}, versions: []store.Version{{Number: 1}}}
	failure := errors.New("it failed")
	h.rehearsals.run = func(ctx context.Context, _ *study.Study, _ trace.Study, _ int, dir string) error {
		if _, bounded := ctx.Deadline(); !bounded {
			t.Error("there is no deadline")
		}
		if err := h.writeRehearsal(r, dir); !strings.Contains(forPeople(err), "Another rehearsal") {
			t.Errorf("a second at once: %v", err)
		}
		return failure
	}
	for range 2 { // a failure frees the place too
		if err := h.writeRehearsal(r, t.TempDir()); !errors.Is(err, failure) {
			t.Errorf("got %v", err)
		}
	}
}
