#pragma once

// The exit status. Where several apply, the highest wins.
typedef enum {
    STATUS_OK,
    STATUS_TEMPLATE_ERRORS,
    STATUS_TROUBLE, // wrong usage, or a file that cannot be read or written
} Status;
