package diag

// abort carries an error, mostly a Diagnostic, up the stack. Its own type tells it from the panic of a bug.
type abort struct{ error }

// Abort abandons the work in hand; the nearest deferred Catch returns the error. It spares
// recursive readers and emitters a check after every token.
func Abort(err error) { panic(abort{err}) }

// Catch stores the error of an Abort in *err, and must be deferred. Other panics go on.
func Catch(err *error) {
	switch reason := recover().(type) {
	case nil:
	case abort:
		*err = reason.error
	default:
		panic(reason)
	}
}
