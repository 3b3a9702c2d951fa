tests += {'compare': files('invented.c', 'test-compare.c')}
tests += {'compare-commands': files('invented.c', 'test-compare-commands.c')}
tests += {'lexicon-file': files('invented.c', 'test-file.c')}
tests += {
  'pooling': files('corpus.c', 'test-pooling.c'),
  'rules': files('../pipeline/mine/newsroom.c', 'test-rules.c'),
  'senses': files('corpus.c', 'test-senses.c'),
}
tests += {'lookup': files('invented.c', 'test-lookup.c')}
