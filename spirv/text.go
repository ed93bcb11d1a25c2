package spirv

// StringWords returns the operand words that hold s.
func StringWords(s string) []uint32 {
	words := make([]uint32, len(s)/4+1)
	for i := range len(s) {
		words[i/4] |= uint32(s[i]) << (i % 4 * 8)
	}
	return words
}

// stringAt returns the string that starts words, whether or not it is terminated.
func stringAt(words []uint32) string {
	var text []byte
	for _, word := range words {
		for range 4 {
			if byte(word) == 0 {
				return string(text)
			}
			text = append(text, byte(word))
			word >>= 8
		}
	}
	return string(text)
}

func hasZeroByte(word uint32) bool { return (word-0x01010101)&^word&0x80808080 != 0 }
