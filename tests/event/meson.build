tests += {'spikes': files('test-spikes.c'), 'words': files('test-words.c')}
