#pragma once

typedef struct {
    double x;
    double y;
} PskPoint;
