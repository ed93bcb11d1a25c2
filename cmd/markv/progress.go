package main

import (
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/term"

	"github.com/markv/markv/cmd/markv/internal/report"
)

const (
	progressDelay    = 400 * time.Millisecond // quick work shows no bar
	progressInterval = 100 * time.Millisecond
	echoWidth        = len("^C") // what the terminal may add to the line
)

// A progress counts work, and a timer draws it. Its set and add are cheap and safe for concurrent use.
// The usual library for this links an HTTP server, which every run of markv would have to load.
type progress struct {
	label       string
	start       time.Time
	done, total atomic.Int64

	// These are guarded by the cli's mutex.
	timer *time.Timer
	drawn int // columns
}

// startProgress shows a bar on standard error, if that is a terminal and the work lasts. The bar goes
// at the next startProgress, at endProgress, or when the command ends.
func (c *cli) startProgress(label string, total int64) *progress {
	c.endProgress()
	p := &progress{label: report.Escape(label), start: time.Now()}
	p.total.Store(total)
	if !isTerminal(os.Stderr) || os.Getenv("TERM") == "dumb" {
		return p
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.progress = p
	p.timer = time.AfterFunc(progressDelay, func() {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		if c.progress == p {
			p.draw()
			p.timer.Reset(progressInterval)
		}
	})
	return p
}

func (c *cli) endProgress() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.progress.hide()
	c.progress = nil
}

func (p *progress) add(n int64) { p.done.Add(n) }

// set fits the Progress field of train.Options.
func (p *progress) set(done, total int) {
	p.total.Store(int64(total))
	p.done.Store(int64(done))
}

func (p *progress) draw() {
	const width = 30
	share := min(float64(p.done.Load())/float64(max(p.total.Load(), 1)), 1)
	line := fmt.Sprintf("%s [%-*s] %3d%%", p.label, width, strings.Repeat("=", int(share*width)), int(share*100))
	if share >= 0.02 {
		left := time.Duration(float64(time.Since(p.start)) * (1 - share) / share)
		line += fmt.Sprintf(", %v left", left.Truncate(time.Second)+time.Second)
	}
	line = fmt.Sprintf("%-*s", p.drawn, line)
	// A line that wraps cannot be drawn over.
	if columns, _, err := term.GetSize(int(os.Stderr.Fd())); err == nil && columns > echoWidth {
		line = fmt.Sprintf("%.*s", columns-1-echoWidth, line)
	}
	fmt.Fprint(os.Stderr, "\r"+line)
	p.drawn = len(line)
}

// hide makes room for a message, until the next draw. p may be nil.
func (p *progress) hide() {
	if p != nil && p.drawn > 0 {
		fmt.Fprintf(os.Stderr, "\r%*s\r", p.drawn+echoWidth, "")
		p.drawn = 0
	}
}
