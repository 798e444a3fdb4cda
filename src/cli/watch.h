#pragma once

#include "job.h"

// Handles the inputs, then whatever changes, until an interrupt.
_Noreturn void watch(Worker *worker);
