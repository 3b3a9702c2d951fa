foreach name : ['export', 'replace', 'text']
  tests += {'release-' + name: files('test-' + name + '.c', 'exporting.c') + query_fixture}
endforeach
tests += {'release-sketch': files('test-sketch.c')}
