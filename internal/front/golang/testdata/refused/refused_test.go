package refused

func init() { tested = 4 }
