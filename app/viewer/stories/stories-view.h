/* The Stories view: the largest stories of the chosen days, or one of them. Its place is that
 * story's id, or 0. */
#pragma once

#include "widgets/view.h"

G_DECLARE_FINAL_TYPE(PskStoriesView, psk_stories_view, PSK, STORIES_VIEW, PskView)
