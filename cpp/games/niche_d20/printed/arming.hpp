#pragma once

#include "import/typed_weapons.hpp"

namespace tussle::niche {

void armAsTyped(Arming& arming);

}  // namespace tussle::niche
