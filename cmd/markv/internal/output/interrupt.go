package output

import (
	"os"
	"os/signal"
	"sync"
	"time"
)

// unfinished holds the process's temporary files, for removal when a signal ends it.
var unfinished temporaries

type temporaries struct {
	watch sync.Once
	// ending is held for writing from a signal on, so that no file appears after the sweep.
	ending sync.RWMutex
	mutex  sync.Mutex
	files  map[*os.File]bool
}

func (t *temporaries) create(name string) (*os.File, error) {
	t.watch.Do(t.watchSignals)
	t.ending.RLock()
	defer t.ending.RUnlock()
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		t.mutex.Lock()
		defer t.mutex.Unlock()
		t.files[file] = true
	}
	return file, err
}

func (t *temporaries) rename(file *os.File, target string) error {
	t.ending.RLock()
	defer t.ending.RUnlock()
	return os.Rename(file.Name(), target)
}

// forget never returns once a signal has come, so the errors that the sweep causes go unreported.
func (t *temporaries) forget(file *os.File) {
	t.ending.RLock()
	defer t.ending.RUnlock()
	t.mutex.Lock()
	defer t.mutex.Unlock()
	delete(t.files, file)
}

func (t *temporaries) watchSignals() {
	t.files = map[*os.File]bool{}
	signals := make(chan os.Signal, 1)
	for _, s := range endingSignals {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(signals, s)
		}
	}
	go func() { t.end(<-signals) }()
}

func (t *temporaries) end(s os.Signal) {
	t.ending.Lock()
	for file := range t.files {
		discard(file)
	}
	// Die of the signal itself where the system allows it: only then does a shell stop its loop or script.
	signal.Reset(s)
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(s) == nil {
		time.Sleep(100 * time.Millisecond)
	}
	os.Exit(1)
}
