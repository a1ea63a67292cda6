#pragma once

#include <memory>

#include "judge/core/models.hpp"
#include "judge/problems/slide/model.hpp"

namespace tessera::judge::slide {

std::unique_ptr<Models> make_models(int moves);

// "left, up".
Message names_of(Directions directions);

}  // namespace tessera::judge::slide
