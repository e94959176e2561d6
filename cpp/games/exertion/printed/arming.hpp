#pragma once

#include "import/typed_weapons.hpp"

namespace tussle::exertion {

void armAsTyped(Arming& arming);

}  // namespace tussle::exertion
