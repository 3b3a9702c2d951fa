/* What the viewer's tests share. */
#pragma once

#include "../support/support.h"
#include "driver.h"

/* test_init() and driver_start(). */
void fixture_init(int *argc, char ***argv);

/* A copy of the mined sample in the test's scratch folder. */
char *fixture_copy_sample(void);

/* A window with that copy. */
Driven *fixture_open_sample(void);

/* Plots a name, as typing it and pressing Enter does. */
void fixture_plot(Driven *window, const char *typed);

/* Opens the event in which Halcyra buys Pixelwren. */
void fixture_open_takeover(Driven *window);

/* The ranking, in the Paraphrases view. */
void fixture_show_pairs(Driven *window);

/* Checks what the dialog says, and closes it. */
void fixture_dismiss(Driven *window, const char *part);

/* They show the whole text when they fail. */
#define assert_within(text, part) g_assert_cmpstr(strstr(text, part) ? (part) : (text), ==, part)
#define assert_shows(widget, part)                                                                 \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autofree char *shown = driver_read(widget);                                              \
        assert_within(shown, part);                                                                \
    }                                                                                              \
    G_STMT_END

gboolean fixture_shows(gpointer widget, const char *part);
