tests += {'index': files('test-index.c'), 'spikes': files('test-spikes.c')}
tests += {'tracker': files('test-tracker.c')}
