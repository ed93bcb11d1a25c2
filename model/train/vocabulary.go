package train

import (
	"slices"
	"strings"

	"github.com/markv/markv/internal/coding"
	"github.com/markv/markv/internal/format/modelfile"
)

const (
	vocabularyRounds = 12
	longestWord      = 40
	// longestPhrase keeps a model from holding lines of anyone's source text.
	longestPhrase = 12
	// textPerModule bounds what one module contributes.
	textPerModule = 16 << 10
)

// chooseVocabulary grows words by joining the pieces that most often stand side by side, and drops those that
// longer ones have made rare. Each counts once in a module, since matches take care of repeats.
func (t *trainer) chooseVocabulary(longest int) []string {
	texts := make(map[*sample]*[]string, len(t.samples))
	for i := range t.samples {
		texts[&t.samples[i]] = new([]string)
	}
	t.each(func(_ int, e *coding.Encoder, s *sample) {
		room, seen := textPerModule, map[string]bool{}
		e.Markov.Survey(t.model.Markov, s.module, func(uint32) {}, func(text []byte) {
			if text = text[:min(len(text), room, textPerModule/4)]; len(text) > 0 && !seen[string(text)] {
				seen[string(text)], room = true, room-len(text)
				*texts[s] = append(*texts[s], string(text))
			}
		})
	})

	var words []string
	old := t.prior.Vocabulary
	for round := range vocabularyRounds {
		growing, known := round < vocabularyRounds-2, prefixesOf(slices.Concat(old, words))
		scores := trustedWeights(count(t.corpus, func(_ *coding.Encoder, s *sample, note func(string)) {
			seen := map[string]bool{}
			for _, text := range *texts[s] {
				cutIntoWords(text, known, growing, seen)
			}
			for word := range seen {
				note(word)
			}
		}))
		for word := range scores {
			if len(word) > longest {
				delete(scores, word)
			}
			if known[word] {
				scores[word] *= 2
			}
		}
		for _, word := range old {
			delete(scores, word)
		}
		words = best(scores, t.least(2), min(maxWords*min(round+1, 6)/6, modelfile.MaxWords-len(old)))
	}
	return slices.Concat(old, words)
}

// prefixesOf maps each word to true, and every other prefix of one to false.
func prefixesOf(words []string) map[string]bool {
	prefixes := map[string]bool{}
	for _, word := range words {
		for n := 2; n <= len(word); n++ {
			prefixes[word[:n]] = prefixes[word[:n]] || n == len(word)
		}
	}
	return prefixes
}

// cutIntoWords adds to seen the longest words of which text is made, and with pairs, each two in a row.
func cutIntoWords(text string, known map[string]bool, pairs bool, seen map[string]bool) {
	for at, previous := 0, 0; at < len(text); {
		end := at + 1
		for n := at + 2; n <= len(text); n++ {
			isWord, isPrefix := known[text[at:n]]
			if !isPrefix {
				break
			}
			if isWord {
				end = n
			}
		}
		if end-at > 1 {
			seen[text[at:end]] = true
		}
		if pair := text[previous:end]; pairs && at > 0 && (len(pair) <= longestPhrase || len(pair) <= longestWord && !strings.ContainsAny(pair, " \t\n")) {
			seen[pair] = true
		}
		previous, at = at, end
	}
}
