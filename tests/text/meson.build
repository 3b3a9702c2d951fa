tests += {
  'conllu': files('test-conllu.c'),
  'network': files('test-network.c'),
  'parse-commands': files('test-commands.c'),
  'parser': files('test-parser.c'),
  'parser-training': files('test-training.c'),
  'tokenizer': files('test-tokenizer.c'),
}
tests += {'wordnet': files('test-wordnet.c')}

kernel_test = executable('test-kernels', 'test-kernels.c', dependencies: engine_dep)
test('kernels', kernel_test, protocol: 'tap')
# On ARM the test above covers them.
if host_machine.cpu_family() == 'x86_64' and get_option('b_sanitize') == 'none'
  test('kernels-on-arm', find_program('kernels-on-arm'),
    args: [kernel_test, files('test-kernels.c'), kernel_sources],
    timeout: 600,
  )
endif
