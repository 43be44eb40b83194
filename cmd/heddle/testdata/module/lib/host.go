package lib

func Describe() map[string]int { return map[string]int{"factor": Factor} }
