/* The head of each member of a result's clusters, and arguments to show it with, since a cluster
 * keeps neither. They come from the member's best pair, or else from its first proposition. */
#pragma once

#include "base/task.h"
#include "store/results.h"

typedef struct {
    const char *head;
    const char *args[PSK_MOST_SLOTS]; /* with the template read forward */
} PskGloss;

typedef struct PskGlossary PskGlossary;

PskGlossary *psk_glossary_new(const PskResult *result, const PskTask *task, GError **error);
void psk_glossary_free(PskGlossary *glossary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskGlossary, psk_glossary_free)

/* A template that was not found is its own head, between "X" and "Y". */
PskGloss psk_glossary_get(const PskGlossary *glossary, const char *template);
