/* The series of a few subjects, ready to be drawn, and the days that the plot shows. */
#pragma once

#include "document/request.h"
#include "draw/caption.h"
#include "draw/series-plot.h"
#include "query/subject.h"

/* No text of it is NULL. */
typedef struct {
    PskSubject subject;
    gboolean takes_cluster;
} PskWanted;

/* As a place holds it. The variant is floating, and what is unpacked points into it. */
GVariant *psk_wanted_pack(const PskWanted *wanted);
PskWanted psk_wanted_unpack(GVariant *variant);

/* Turns a typed "virus or covid" into "virus OR covid". As a name it would count only the articles
 * with both words, under a label that says either. */
char *psk_dup_alternatives(const char *typed);

/* "Halcyra + Pixelwren" and "Halcyra, Pixelwren" are pairs; "3,000 jobs" and "Disney+" are not. The
 * second name is NULL where there is none. */
GStrv psk_split_names(const char *typed);

/* The data of a request whose `work` is psk_chart_load(). */
typedef struct {
    PskScope scope;
    PskStep step;
    PskDate day; /* to show; where it is 0, the selected series' peak takes its place */
    guint selected;
    PskWanted wanted[PSK_N_SERIES_ROLES];
    guint n_series;

    PskSubject subjects[PSK_N_SERIES_ROLES]; /* as counted: with cluster and scope's outlet */
    const char *topics[PSK_N_SERIES_ROLES];  /* the series' names without their outlets */
    PskPlotSeries series[PSK_N_SERIES_ROLES];
    PskScope home;        /* the days that belong with `day` */
    const char *left_out; /* says why a series was, or is NULL */
} PskChart;

/* Days and weeks are loaded whole: the scope's days only set the window. Hours are loaded for two
 * weeks at most. Hidden entities and stories that are gone are taken out, which may leave no
 * series.
 */
gboolean psk_chart_load(PskRequest *request, GError **error);

gboolean psk_chart_has_outlets(const PskChart *chart);

/* The point that covers a day and an hour, or NULL. For the hour -1 it is the day's highest, and
 * for the day 0 the one in the scope on which the series rises most, or else has most articles. */
const PskSeriesDay *psk_chart_find_point(const PskChart *chart, guint series, PskDate day,
                                         int hour);

/* In days and parts of days, as a PskSeriesPlot has it. */
typedef struct {
    double from;
    double to;
} PskPeriod;

/* Moves and resizes a window so that it lies within the chart's days and is not too narrow. */
PskPeriod psk_chart_fit(const PskChart *chart, PskPeriod window);

/* The home days, with enough around them to see a spike against. */
PskPeriod psk_chart_get_home(const PskChart *chart);

void psk_chart_tabulate(const PskChart *chart, PskPeriod window, GString *table);

/* Where all the series have one topic, which the caption names, leaves them their outlets alone. */
void psk_chart_shorten_names(const PskChart *chart, PskPlotSeries *series);
void psk_chart_fill_caption(const PskChart *chart, PskPeriod window, PskCaption *caption,
                            PskArena *arena);
