package diag

// abort carries a Diagnostic up the stack. Its own type tells it from the panic of a bug.
type abort struct{ *Diagnostic }

// Abort abandons the work in hand; the nearest deferred Catch returns d as its error. It spares
// recursive readers and emitters a check after every token.
func Abort(d *Diagnostic) { panic(abort{d}) }

// Catch stores the Diagnostic of an Abort in *err, and must be deferred. Other panics go on.
func Catch(err *error) {
	switch reason := recover().(type) {
	case nil:
	case abort:
		*err = reason.Diagnostic
	default:
		panic(reason)
	}
}
