tests += {'metrics': files('test-metrics.c')}
tests += {'lexicon-scores': files('test-lexicon-scores.c')}
