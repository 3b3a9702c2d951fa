tests += {'index': files('test-index.c'), 'spikes': files('test-spikes.c')}
