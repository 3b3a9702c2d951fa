/* Trains a parser model from treebanks, the invented headlines in data/training, and plain news.
 *
 * The news first gives the words their vectors. After the first fifth of the epochs, each epoch
 * also learns from news that the parser of the moment has read (text/train/news.h). Training uses
 * one thread, and the same inputs give the same model. */
#pragma once

#include "base/task.h"
#include "text/parser.h"

enum { PSK_PARSER_DEFAULT_EPOCHS = 18 };

/* Called after each epoch, from 1, with the parser as it then stands. */
typedef void (*PskEpochFunc)(guint epoch, double loss, const PskParser *parser, gpointer user_data);

typedef struct {
    const char *const *treebanks; /* paths of CoNLL-U files */
    const char *const *news;      /* paths of anything that can be imported, or NULL */
    guint epochs;
    guint32 seed;
    PskEpochFunc after_epoch; /* may be NULL */
    gpointer user_data;
} PskParserTraining;

/* Writes the model to `path` after every epoch. */
gboolean psk_parser_train(const PskParserTraining *training, const char *path, const PskTask *task,
                          GError **error);
