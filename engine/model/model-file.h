/* What the files of weights have in common: a first line that names the kind and its version,
 * then lines of words parted by blanks, in any letter case. A `#` starts a comment. */
#pragma once

#include "model/feature.h"

typedef struct PskModelFile PskModelFile;

/* The whole of a file, which may be compressed. */
char *psk_model_file_read(const char *path, GError **error);

/* Checks the first line. `name` is for messages. */
PskModelFile *psk_model_file_open(const char *name, const char *text, const char *kind,
                                  guint version, GError **error);
void psk_model_file_free(PskModelFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskModelFile, psk_model_file_free)

/* The words of the next line that has any, in lower case, or NULL at the end. They hold until the
 * next call. */
const char *const *psk_model_file_next(PskModelFile *file, guint *n_words);

/* These three fail with the file's name and the line. */
gboolean psk_model_file_fail(const PskModelFile *file, GError **error, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
gboolean psk_model_file_parse_number(const PskModelFile *file, const char *word, double *number,
                                     GError **error);
gboolean psk_model_file_parse_feature(const PskModelFile *file, PskFeatureScope scope,
                                      const char *word, guint *index, GError **error);

/* Starts the text of a file. `comment` may have several lines, or be NULL. */
GString *psk_model_file_begin(const char *kind, guint version, const char *comment);

/* Appends a space and the number, to six digits. */
void psk_model_file_append_number(GString *text, double number);
