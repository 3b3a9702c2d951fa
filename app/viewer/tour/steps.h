/* The steps of the tour: what each says about the engine's examples, and where it leads. */
#pragma once

#include "query/examples.h"

typedef struct {
    const char *title;
    char *text;       /* plain, with {a0} and {a1} for the slots */
    const char *next; /* the label of the button that leads on, or NULL for the usual one */
    GVariant *target; /* of "project.go"; floating */
} PskTourStep;

guint psk_tour_count_steps(void);

/* The examples are complete. The caller takes the text and the target. */
PskTourStep psk_tour_make_step(const PskExamples *examples, guint index);
