engine_sources += files('conllu.c', 'splitter.c', 'tokenizer.c')
