// Turns the relative URLs of images and videos into imports, for a bundler to resolve.
#pragma once

#include "transform/transform.h"

// A node transform.
void import_assets(Transform *transform, Visit *visit);
