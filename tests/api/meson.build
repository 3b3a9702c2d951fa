example = executable('example', '../../docs/examples/paraphrases.c',
  include_directories: include_directories('../../engine/api'),
  dependencies: dependency('gio-2.0', include_type: 'system'),
  link_with: libparaspike,
)
test_env.set('PARASPIKE_EXAMPLE', example.full_path())

tests += {
  'api': files('test-api.c'),
  'chosen-weights': files('test-chosen-weights.c'),
  'paths': files('test-paths.c'),
}
