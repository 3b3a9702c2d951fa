driver = static_library('viewer-driver', 'driver.c', 'fixture.c', dependencies: viewer_dep)
executable('viewer-benchmark', 'benchmark.c', link_with: driver, dependencies: viewer_dep)
executable('viewer-screenshot', 'screenshot.c', link_with: driver, dependencies: viewer_dep)

viewer_tests = {}
foreach name, more : {'exploring': [], 'editing': [], 'events': [], 'layout': 'startup-leaks.c',
    'safety': [], 'paraphrases': [], 'stories': [], 'projects': '../pipeline/intake/server.c'}
  viewer_tests += {
    name: executable('test-viewer-' + name, 'test-@0@.c'.format(name), more,
      link_with: [driver, test_support],
      dependencies: viewer_dep,
    ),
  }
endforeach

has_display = true
foreach tool : ['xvfb-run', 'dbus-run-session']
  has_display = has_display and find_program(tool, required: false).found()
endforeach

# A program, and the language that it runs in.
runs = [['exploring', 'en'], ['editing', 'en'], ['events', 'en'], ['projects', 'en'],
  ['safety', 'en'], ['paraphrases', 'en'], ['stories', 'en'],
  ['layout', 'en'], ['layout', 'de'], ['layout', 'es']]
foreach run : has_display ? runs : []
  env = test_env
  env.set('LC_ALL', 'C.UTF-8')
  env.set('LANGUAGE', run[1])
  test('viewer-' + '-'.join(run), find_program('on-display'),
    args: viewer_tests[run[0]],
    env: env,
    protocol: 'tap',
    depends: cli,
    suite: run[1] == 'en' ? 'viewer' : ['viewer', 'translated'],
    timeout: 600,
  )
endforeach

test('viewer-files', find_program('check-files'),
  args: [meson.project_source_root() / 'po/update', desktop_file, appstream_file, mime_file, schema_file],
  protocol: 'tap',
  suite: 'viewer',
)
