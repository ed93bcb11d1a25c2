// Training a model for one pack. Only coding tells whether such a model pays for its own bytes, so the modules are
// coded again with it, against the same bases, and the smaller result is kept.

package packer

import (
	"github.com/markv/markv/markv/internal/models"
	"github.com/markv/markv/model/train"
)

const (
	// trainingBytes bounds the modules that a model is trained on. More would take long and teach little.
	trainingBytes = 32 << 20
	// pruning is high because the model has to pay for its own bytes.
	pruning = 48
)

// withTrainedModel returns the modules coded with a model of their own, if that is smaller than what is given.
func (p *packer) withTrainedModel(given *codedModules, forest []int) (*codedModules, error) {
	if len(p.modules) == 0 {
		return given, nil
	}
	sample, err := p.sample()
	if err != nil {
		return nil, err
	}
	options := train.Options{Quick: given.model.Quick != nil, Pruning: pruning, Workers: p.workers, Progress: func(done, total int) {
		p.meter = meter{stage: training, total: int64(total)}
		p.advance(done)
	}}
	m, err := train.Train([]train.Set{{Modules: sample}}, options)
	if err != nil {
		return nil, err
	}
	trained, err := p.encode(models.Of(m), forest, encodingAgain)
	if err != nil {
		return nil, err
	}
	trained.embedded = true
	if trained.size() < given.size() {
		return trained, nil
	}
	return given, nil
}

// sample returns modules from all through the pack.
func (p *packer) sample() (sample [][]byte, err error) {
	step := p.bytesToCode()/trainingBytes + 1
	for i := int64(0); i < int64(len(p.modules)); i += step {
		data, err := p.modules[i].bytes()
		if err != nil {
			return nil, err
		}
		sample = append(sample, data)
	}
	return sample, nil
}
