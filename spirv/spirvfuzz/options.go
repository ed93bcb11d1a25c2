package spirvfuzz

// Options narrow what [GenerateWith] makes. The zero value gives the modules of [Generate].
// Set both to get past the parser of a tool that is built on SPIRV-Tools.
type Options struct {
	// LittleEndian makes no big-endian module, which few tools read well.
	LittleEndian bool
	// Parsable leaves out what the grammar allows but the parser of SPIRV-Tools refuses,
	// such as a switch on a float. The module still means nothing.
	Parsable bool
}
