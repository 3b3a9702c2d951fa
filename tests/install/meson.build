test_env.set('PARASPIKE_LIBRARY', libparaspike.full_path())

tests += {
  'install-completion': files('test-completion.c'),
  'install-lists': files('test-lists.c'),
}
