package rt

// A heapOf is a heap.Interface whose items know where they are in it.
type heapOf[T heapItem[T]] []T

type heapItem[T any] interface {
	before(other T) bool
	moveTo(index int)
}

// A heapIndex is embedded in the items of a heapOf.
type heapIndex struct{ index int }

func (i *heapIndex) moveTo(index int) { i.index = index }

func (h *heapOf[T]) Len() int           { return len(*h) }
func (h *heapOf[T]) Less(i, j int) bool { return (*h)[i].before((*h)[j]) }

func (h *heapOf[T]) Swap(i, j int) {
	items := *h
	items[i], items[j] = items[j], items[i]
	items[i].moveTo(i)
	items[j].moveTo(j)
}

func (h *heapOf[T]) Push(item any) {
	item.(T).moveTo(len(*h))
	*h = append(*h, item.(T))
}

func (h *heapOf[T]) Pop() any {
	last := len(*h) - 1
	item := (*h)[last]
	clear((*h)[last:])
	*h = (*h)[:last]
	return item
}
