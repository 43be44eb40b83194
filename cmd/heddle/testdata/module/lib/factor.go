package lib

const Factor = 3
