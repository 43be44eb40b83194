package ptx

// IntrinsicStems lists the names in the tables of intrinsics.
func IntrinsicStems() (stems []string) {
	for _, row := range append(intrinsics[:], floatIntrinsics[:]...) {
		stems = append(stems, row.name)
	}
	return stems
}
