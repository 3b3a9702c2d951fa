tests += {
  'conllu': files('test-conllu.c'),
  'network': files('test-network.c'),
  'parse-commands': files('test-commands.c'),
  'parser': files('test-parser.c'),
  'parser-training': files('test-training.c'),
  'tokenizer': files('test-tokenizer.c'),
}
tests += {'wordnet': files('test-wordnet.c')}
