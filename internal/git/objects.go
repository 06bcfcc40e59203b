package git

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os/exec"
	"strings"
	"sync"
)

// objects reads any number of objects through one `git cat-file`.
type objects struct {
	mutex    sync.Mutex
	cmd      *exec.Cmd
	requests io.WriteCloser
	answers  *bufio.Reader
	stderr   bytes.Buffer
	stopped  error
}

func (r *Repository) objects() (*objects, error) {
	o := &objects{cmd: r.command("cat-file", "--batch")}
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
func (o *objects) read(id string) ([]byte, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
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

func (o *objects) broken() error {
	exit := o.stop()
	o.stopped = errors.Join(fmt.Errorf("git cat-file stopped: %s", strings.TrimSpace(o.stderr.String())), exit)
	return o.stopped
}

func (o *objects) close() error {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if o.stopped != nil {
		return nil
	}
	o.stopped = fs.ErrClosed
	return o.stop()
}

func (o *objects) stop() error {
	return errors.Join(o.requests.Close(), o.cmd.Wait())
}
