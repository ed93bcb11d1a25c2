package stack

import "sync"

// A cache keeps the most recently used values that fit in its room. It is safe for concurrent use.
type cache[V any] struct {
	lock  sync.Mutex
	room  int // what is left
	items map[int]*cached[V]
	ring  cached[V] // its older is the newest item, and its newer the oldest
}

type cached[V any] struct {
	key, size    int
	value        V
	newer, older *cached[V]
}

func (c *cache[V]) get(key int) (value V, ok bool) {
	c.lock.Lock()
	defer c.lock.Unlock()
	item, ok := c.items[key]
	if !ok {
		return value, false
	}
	item.unlink()
	c.linkNewest(item)
	return item.value, true
}

func (c *cache[V]) put(key int, value V, size int) {
	c.lock.Lock()
	defer c.lock.Unlock()
	if c.items == nil {
		c.items = map[int]*cached[V]{}
		c.ring.newer = &c.ring
		c.ring.older = &c.ring
	}
	if c.items[key] != nil {
		return
	}
	item := &cached[V]{key: key, size: size, value: value}
	c.items[key] = item
	c.room -= size
	c.linkNewest(item)
	for c.room < 0 && len(c.items) > 0 {
		oldest := c.ring.newer
		oldest.unlink()
		delete(c.items, oldest.key)
		c.room += oldest.size
	}
}

func (c *cache[V]) linkNewest(item *cached[V]) {
	item.newer, item.older = &c.ring, c.ring.older
	item.newer.older, item.older.newer = item, item
}

func (item *cached[V]) unlink() { item.newer.older, item.older.newer = item.older, item.newer }
