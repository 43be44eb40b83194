package helper

func Start() { go Start() }
