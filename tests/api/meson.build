example = executable('example', '../../docs/examples/paraphrases.c',
  include_directories: include_directories('../../engine/api'),
  dependencies: dependency('gio-2.0', include_type: 'system'),
  link_with: libparaspike,
)
test_env.set('PARASPIKE_EXAMPLE', example.full_path())

# Python cannot load a library that was built with a sanitizer.
if get_option('b_sanitize') == 'none'
  test('python', python3, args: ['-B', files('test-python.py')], depends: [cli, libparaspike],
    protocol: 'tap', timeout: 300,
    env: {
      'PARASPIKE_CLI': cli.full_path(),
      'PARASPIKE_DATA': meson.project_source_root() / 'data',
      'PARASPIKE_LIBRARY': libparaspike.full_path(),
      'PYTHONPATH': meson.project_source_root() / 'python',
    },
  )
endif

tests += {
  'api': files('../lexicon/invented.c', 'test-api.c'),
  'chosen-weights': files('test-chosen-weights.c'),
  'paths': files('test-paths.c'),
}
