foreach name : ['export', 'replace', 'text']
  tests += {'release-' + name: files('test-' + name + '.c', 'exporting.c') + query_fixture}
endforeach
tests += {'release-templates': files('test-templates.c')}
