test_support = static_library('test-support', 'support/support.c', dependencies: engine_dep)

test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'PARASPIKE_CLI': cli.full_path(),
})

# Each stage adds its test programs as name: sources.
tests = {}
foreach stage : stages
  subdir(stage)
endforeach
subdir('fuzz')
subdir('gate')
subdir('install')
subdir('site')
if has_viewer
  subdir('viewer')
endif

# Under the sanitizers these take long, and reach little that the others do not.
slow = ['sample', 'store-crashes', 'extraction-scores']

foreach name, sources : tests
  program = executable('test-' + name, sources, link_with: test_support, dependencies: engine_dep)
  test(name, program, env: test_env, protocol: 'tap', depends: [cli, example], timeout: 600,
    suite: name in slow ? 'slow' : [],
  )
endforeach
