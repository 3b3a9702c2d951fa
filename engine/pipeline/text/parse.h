/* The parser on files: parsing, scoring and training. `model` is NULL for the shipped one. */
#pragma once

#include "evaluate/parser/attachment.h"
#include "pipeline/text/filter.h"
#include "text/train/trainer.h"

/* Writes CoNLL-U for a file of texts, one a line, or of CoNLL-U. */
gboolean psk_parse_file(const char *path, gboolean is_conllu, const char *model, PskWriteFunc write,
                        const PskTask *task, GError **error);

gboolean psk_evaluate_parser(const char *treebank, const char *model, PskParserScore *score,
                             GError **error);

/* `score` counts no words where there is no held-out treebank. */
typedef void (*PskEpochScoreFunc)(guint epoch, double loss, PskParserScore score);

/* psk_parser_train(), which scores each epoch on the treebank `held_out`, if that is not NULL. */
gboolean psk_train_parser(PskParserTraining training, const char *held_out,
                          PskEpochScoreFunc report, const char *model, const PskTask *task,
                          GError **error);
