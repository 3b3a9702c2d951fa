/* Bursts, events and articles as the rows of lists, for the Bursts and the Stories view. */
#pragma once

#include "query/series.h"
#include "widgets/record-list.h"

/* A PskBurst, with its story's headline if that has been looked up. */
PskRowText psk_describe_burst(gconstpointer record);

/* A PskEventRow and a PskArticleRow. */
PskRowText psk_describe_event(gconstpointer record);
PskRowText psk_describe_article(gconstpointer record);

/* Shows its title, lead and source, and offers its link. */
void psk_open_article(gpointer widget, const PskArticleRow *article);
