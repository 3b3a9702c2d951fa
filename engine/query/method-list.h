/* The methods as a menu offers them: each as we run it, and then the papers' own as published. */
#pragma once

#include "rank/method.h"

/* The texts are English, and marked for translation. Past the last entry they are NULL. */
typedef struct {
    PskMethod method;
    const char *title;
    const char *summary;
} PskMethodEntry;

/* The first is the default method. */
PskMethodEntry psk_method_list_get(guint position);

/* The position of the method, or of its usual form where its published form is not listed. */
guint psk_method_list_find(PskMethod method);
