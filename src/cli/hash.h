// uthash, ending the command as bytes.h does when memory runs out.
#pragma once

#include "bytes.h"

#define uthash_fatal(message) out_of_memory()
#include <uthash.h>
