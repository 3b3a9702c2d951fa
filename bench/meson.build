executable('predicates', 'predicates.c', dependencies: engine_dep)
