#pragma once

#include <memory>

#include "judge/core/models.hpp"

namespace tessera::judge::fit {

std::unique_ptr<Models> make_models();

}  // namespace tessera::judge::fit
