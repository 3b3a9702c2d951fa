/* The drawings that the engine makes: those of the few pages that are no entries, and those of
 * plain entries. A plot is drawn twice, for wide screens and for phones, since text that shrank
 * with it could not be read. */
#pragma once

#include "draw/scene.h"
#include "release/site/writer.h"

typedef PskScene *(*PskDrawFunc)(gconstpointer data, const PskCanvas *canvas);

/* With `has_spots` its parts can be pointed at. A scene may take another height. */
void psk_calls_append_plot(GString *calls, PskDrawFunc draw, gconstpointer data, double height,
                           gboolean has_spots);

/* As a value. Frees the scene. */
void psk_calls_append_scene(GString *calls, PskScene *scene);

/* A bar for each day's articles. */
void psk_calls_append_timeline(GString *calls, const PskSite *site);

/* How the pairs grew with the days. */
void psk_write_growth(PskWriter *writer, GString *calls);
