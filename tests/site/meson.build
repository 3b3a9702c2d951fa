test('site', find_program('run'), env: test_env, protocol: 'tap', suite: 'site', depends: cli,
  timeout: 600)
