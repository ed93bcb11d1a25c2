package main

import (
	"os"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
)

const (
	progressDelay    = 400 * time.Millisecond // quick work shows no bar
	progressInterval = 100 * time.Millisecond
)

// A progress counts work, and a timer draws it. Its set and add are cheap and safe for concurrent use.
type progress struct {
	done, total atomic.Int64

	// These are guarded by the cli's mutex.
	bar     *progressbar.ProgressBar
	timer   *time.Timer
	visible bool
}

// startProgress shows a bar on standard error, if that is a terminal and the work lasts. The bar goes
// at the next startProgress, at endProgress, or when the command ends.
func (c *cli) startProgress(label string, total int64) *progress {
	c.endProgress()
	p := new(progress)
	p.total.Store(total)
	if !isTerminal(os.Stderr) || os.Getenv("TERM") == "dumb" {
		return p
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.progress = p
	p.bar = progressbar.NewOptions64(max(total, 1),
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetDescription(label),
		progressbar.OptionSetWidth(30),
		progressbar.OptionUseANSICodes(true))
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
	total := max(p.total.Load(), 1)
	if total != p.bar.GetMax64() {
		p.bar.ChangeMax64(total)
	}
	// A full bar would never be drawn again. Failing to draw is no reason to stop the work.
	_ = p.bar.Set64(min(p.done.Load(), total-1))
	p.visible = true
}

// hide makes room for a message, until the next draw. p may be nil.
func (p *progress) hide() {
	if p != nil && p.visible {
		_ = p.bar.Clear()
		p.visible = false
	}
}
