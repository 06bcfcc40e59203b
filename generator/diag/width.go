package diag

// Columns returns how many columns printable text takes in a terminal, where a wide character takes two and an accent none.
func Columns(text string) int {
	return cells(text)
}
