# The gate: `meson test -C build --suite gate`. README.md says what it holds.
first_example = executable('first-example', 'promises/example.c', 'promises/signatures.c',
  c_args: '-Werror=incompatible-pointer-types',
  include_directories: include_directories('../../engine/api'),
  dependencies: dependency('gio-2.0', include_type: 'system'),
  link_with: libparaspike,
)
test_env.set('PARASPIKE_FIRST_EXAMPLE', first_example.full_path())

python = find_program('python3', required: false, disabler: true)
foreach name : ['weights', 'week', 'compare', 'promises', 'layers']
  test('gate-' + name, python, args: ['-B', files('test-@0@.py'.format(name))], env: test_env,
    protocol: 'tap', suite: 'gate', depends: [cli, first_example], timeout: 1200,
    # The longest starts first.
    priority: name == 'weights' ? 1 : 0,
  )
endforeach
