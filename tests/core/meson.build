tests += {'records': files('test-records.c')}
