# Each harness is an ordinary test of its seeds. The script `run` builds them for libFuzzer.
foreach name : ['input', 'labels', 'lexicon', 'office', 'parser-model', 'text',
  'trees', 'web', 'weights']
  harness = files('fuzz-@0@.c'.format(name))
  tests += {'fuzz-' + name: harness + files('replay.c')}
  if '-fsanitize=fuzzer-no-link' in get_option('c_args')
    executable('fuzz-' + name, harness, dependencies: engine_dep, link_args: '-fsanitize=fuzzer')
  endif
endforeach
