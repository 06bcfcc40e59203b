package git

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os/exec"
	"runtime"
	"strings"
)

// maxReaders bounds the git processes of a snapshot. One alone would keep the other cores waiting.
const maxReaders = 4

// objects reads any number of objects through a few `git cat-file` processes. It holds those that are idle.
type objects chan *reader

func (r *Repository) objects() (objects, error) {
	store := make(objects, min(runtime.GOMAXPROCS(0), maxReaders))
	for range cap(store) {
		started, err := r.startReader()
		if err != nil {
			return nil, errors.Join(err, store.stop(len(store)))
		}
		store <- started
	}
	return store, nil
}

func (store objects) read(id string) ([]byte, error) {
	idle := <-store
	defer func() { store <- idle }()
	return idle.read(id)
}

// stop ends that many readers, each as it falls idle, and puts them back to answer later reads with an error.
func (store objects) stop(count int) (err error) {
	readers := make([]*reader, count)
	for i := range readers {
		readers[i] = <-store
	}
	for _, idle := range readers {
		err = errors.Join(err, idle.stop())
		store <- idle
	}
	return err
}

type reader struct {
	cmd      *exec.Cmd
	requests io.WriteCloser
	answers  *bufio.Reader
	stderr   bytes.Buffer
	stopped  error
}

func (r *Repository) startReader() (*reader, error) {
	o := &reader{cmd: r.command("cat-file", "--batch")}
	o.cmd.Stderr = &o.stderr
	var err error
	if o.requests, err = o.cmd.StdinPipe(); err != nil {
		return nil, err
	}
	answers, err := o.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	o.answers = bufio.NewReaderSize(answers, 64<<10)
	return o, o.cmd.Start()
}

// read never fails with fs.ErrNotExist: a damaged repository must not pass for a folder without that file.
func (o *reader) read(id string) ([]byte, error) {
	if o.stopped != nil {
		return nil, o.stopped
	}
	if _, err := io.WriteString(o.requests, id+"\n"); err != nil {
		return nil, o.broken()
	}
	header, err := o.answers.ReadString('\n')
	if err != nil {
		return nil, o.broken()
	}
	var name, kind string
	var size int
	if _, err := fmt.Sscan(header, &name, &kind, &size); err != nil {
		return nil, fmt.Errorf("the repository lacks the object %s; run `git fsck`", id)
	}
	content := make([]byte, size+len("\n"))
	if _, err := io.ReadFull(o.answers, content); err != nil {
		return nil, o.broken()
	}
	return content[:size], nil
}

func (o *reader) broken() error {
	exit := o.stop()
	o.stopped = errors.Join(fmt.Errorf("git cat-file stopped: %s", strings.TrimSpace(o.stderr.String())), exit)
	return o.stopped
}

func (o *reader) stop() (err error) {
	if o.stopped == nil {
		o.stopped, err = fs.ErrClosed, errors.Join(o.requests.Close(), o.cmd.Wait())
	}
	return err
}
