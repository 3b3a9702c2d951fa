engine_sources += files(
  'factors.c',
    'feature.c',
  'forest.c',
  'graph.c',
  'inference.c',
  'label/answers.c',
  'label/label.c',
  'label/match.c',
  'label/read.c',
  'label/sheet.c',
  'label/write.c',
  'learn/boosting.c',
  'learn/logistic.c',
  'learn/perceptron.c',
  'learn/tally.c',
  'learn/trainer.c',
  'learn/tree.c',
  'learn/trial.c',
  'model-file.c',
  'program.c',
  'search.c',
    'weights.c',
  'window.c',
)

subdir('features')
subdir('statistics')
